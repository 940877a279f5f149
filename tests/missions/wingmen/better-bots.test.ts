import { reflown } from '../../../assets/scripts/app/missions/wingmen/sortie';
import { WINGMEN } from '../../../assets/scripts/app/missions/wingmen/wingmen';
import { openStoredGame } from '../../support/stored-data';

// The manual lets an owner improve these freely.
jest.mock('../../../assets/scripts/core/bots/bot', () => ({}));
jest.mock('../../../assets/scripts/core/bots/skills', () => ({ SKILLS: {} }));
jest.mock('../../../assets/scripts/core/bots/tactics', () => ({}));

test("the first release's sorties keep their replays, and need nothing of today's bots", () => {
  const { history } = openStoredGame().missions.of(WINGMEN).sortieStore;
  expect(history.map((sortie) => reflown(sortie)?.run.score)).toEqual([17_050, 23_200, 38_150]);
});
