import v8 from 'node:v8';
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Each launch of a package has its code optimised anew, and most launches end before that pays. This makes V8 wait
// fifteen times as long, which saves a third of the time. Later versions of Node have no such flag.
if (process.versions.node.startsWith('20.')) v8.setFlagsFromString('--interrupt-budget=1000000');

/** Jest's own, but with an ordinary global object. In Jest's each use of a global is slow, which the bots and the compilers feel. */
export default class extends TestEnvironment {
  constructor(...settings) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...settings);
    vm.createContext = createContext;
  }
}
