import type { Fault } from '../fault';
import { compileAsCreator } from '../project/creator-compiler';
import type { CompiledScript } from '../project/creator-compiler';
import { isScript } from '../project/project';
import type { Project } from '../project/project';
import type { ScriptIndex } from '../project/scripts';

/** Creator registers one component from each file, and each name once. */
export function checkComponents({ scripts }: ScriptIndex): Fault[] {
  const faults: Fault[] = [];
  const fileByName = new Map<string, string>();
  for (const { file, classes } of scripts) {
    const components = classes.filter(({ base }) => base !== null).map(({ name }) => name);
    if (components.length > 1)
      faults.push({ file, cause: `declares ${components.join(' and ')}; Creator takes one component from a file` });
    for (const { name } of classes) {
      const other = fileByName.get(name);
      if (other) faults.push({ file, cause: `the @ccclass name ${name} is taken by ${other}` });
      fileByName.set(name, file);
    }
  }
  return faults;
}

/** Every script passes Creator's compiler, and none needs itself in order to load. */
export function checkCompilation(project: Project): Fault[] {
  const assets = project.assets.filter((asset) => isScript(asset) && asset.uuid !== '');
  const { scripts, faults } = compileAsCreator(project, assets);
  return [...faults, ...importCycles(scripts)];
}

/** In a cycle a base class or a property's type can still be undefined, depending on which script loads first. */
function importCycles(scripts: ReadonlyMap<string, CompiledScript>): Fault[] {
  const faults: Fault[] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: readonly string[]): void => {
    if (trail.includes(file)) {
      faults.push({ file, cause: `is in an import cycle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}` });
    } else if (!done.has(file)) {
      for (const next of scripts.get(file)?.imports ?? []) visit(next, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of scripts.keys()) visit(file, []);
  return faults;
}
