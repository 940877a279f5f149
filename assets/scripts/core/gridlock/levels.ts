// A level is its rows, with a space between them: ^ > v < for a meteor, and . for an empty cell.
// The save knows a level by its number, so a new one goes last. `npm test` proves that each can be cleared.

export const LEVELS_PER_CHAPTER = 15;

/** Levels count from 1, and chapters from 0. */
export function chapterOf(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_CHAPTER);
}

export const LEVELS: readonly string[] = [
  '.>. ^<> .v.',
  '^v< ^.< >v>',
  '<v> ^<^ >v^',
  '^<< >^v v^> >>v',
  '.>^. <^v< ^<v^ .^>.',
  '^<<v ^..< >..v v>^>',
  '<>v^ ^<>> >vv^ v<<^',
  '.>^. <^>v ^<v< >v>v .>v.',
  'v>>^ >v>^ v<^< <v<v v<^<',
  '..v.. .>v>. <^v^< .>v^. ..<..',
  'v<>>^ <.<.< >v^>^ v.<.< v<^>^',
  'v<>^> v>v>^ .^>^. v>v>v <<<v<',
  '.>v>. >^v^v <<<^< ^>v>v .v<^.',
  '<v<v< ^<^>v >>.v> ^v<>v v<^>>',
  'v<>v> v^<>^ <>>v^ v^<>^ <<>v^',

  '.v<<. ^<^^v ^v<v< >v^>v v<<v< .>>>.',
  'v<>v> v^<v^ v<.>^ <v.>^ v>>v> <<^>^',
  'v<>v> <^<v^ v>v>^ v^>v> v^v>^ <<<<^',
  '^<v>v >.>.v ^<v>v <.<.< ^<>>v ^.v.v ^<>^>',
  '>>v>^ v>.^> >^.>^ v<<^v <^.<< v<.v< <^v>v',
  '<v>>^ ^<<^< v>^v^ <<^>v >v^v> v<^<v <>^>v',
  '.<>>v. >^v^>^ ^<>>v^ vv<v<^ <<v<>^ .v<v<.',
  '<^v>v^ ^v<<>v ^<..v< >>..>v ^v<^vv ^<>>>>',
  '<>^>v> ^<^<v^ >>>>>^ ^<^<v< >v>^>v v<v<v<',
  '..v<.. .>>>^. <^v<v> ^<v^v^ >^>>>^ .^v^<. ..<<..',
  '>>..>^ ^<..^v <^<v^< ^v>>v> v<^<v< >v..>v v<..<<',
  '^<>v>v v^<>^v .>>vv. ..v<.. .^>>v. <<v<v< >^>>>v',
  '.v<v<. ^<>>v> ^v^<>^ ^>v>v> ^v<>v^ ^<>v>^ .v<<<.',
  'v<>>v> v<^<v^ <^..<> v>..>^ v^..<^ v<^<v^ <^<^>v',
  '^<<>^> >^>^>^ v<^<v< v<v<<^ v^<^v< >>v>vv <v<v<>',

  '..>vv.. ..<v<.. <>^>v>^ >^>v>^^ ^<<>v>^ ..^vv.. ..v<<..',
  '<v>v>>v ^<^v^>v .v<<<^. ..^>^.. .v^>v^. ^<<v<>v ^v<>>^>',
  '^<<<^<< >.>.>.^ >>v^>^> ^.v.v.v ^<v^<^< v.<.v.v v<>^>^>',
  '>>>>>^v ^<^<^<v >^...>v ^<...<v ^v...<> ^<^v>vv ^<<>^>v',
  '^<<<<<< ^v^>^>^ ^<>^>v^ >v^>v>^ v<v<<v^ <v>>>v> v<<^v>^',
  'v<...>^ v^...^< >>...>v v^<v>^v <v^<^>v v<...^v >>...^> <v...<<',
  '>>>>>v> ^<v.v>^ <^<.<v^ ^<>^v>^ ^<v^<v^ <v>.>v^ <>v.>vv ^<<^<v<',
  '.^<<>v. >^>^>>^ ^<^<v>v >^>^>v> v<v^<>v v^<^>vv v<v<v<< .^<^<>.',
  'v<v>>>v v^<^<^> v^v<>^v v^<>^>v <<v<>^> <^<v^<v v^v<<v< <^>>>>v',
  '...>... ..>^v.. .^^<>^. v<v^v<< v^>^>>v <^<<v<< .^<<<^. ..>^>.. ...v...',
  '>>>>>v^ ^.<.<.< v^v<>v^ v.>.^.^ v^v^>v^ <.<.<.< >^v>^vv v.>.>.> <^<<^v<',
  '<<<>>v> v^>^^v^ >v...>^ v<...v^ v<...>^ >v...v^ v<...<< <v>^>v^ v>^>^>^',
  '>>>>^>> <v<^<^< ^<^<^v^ .v^v>v. ..>>v.. .v^v>v. <v<v<>^ ^v<>vv^ ^<<<>>^',
  '.^<<v>. >>^>>^v ^<<<<<> >^>^v^> ^<v>>^v v<>^v^v v^<>>^v >>v^vvv .v<^<<.',
  '^v<>>v> <v^<^v^ ^v>^>>^ <v^>^>v ^<v<<v< <>v>^>v ^<<^v>v <vv<<v< ^<<^>>v',
];
