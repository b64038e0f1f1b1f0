// The elements' wording. Its shape is the type that every translation must have.

import type { GrundyError } from '../engine/error.ts';
import type { Layout, Message, TermSummary } from '../engine/types.ts';
import type { Player } from '../state/match.ts';
import { drawingsEn } from './drawings.ts';
import { frameEn } from './frame.ts';
import { type Language, titleOf } from './games.ts';
import { explainerWords } from './explainers.ts';
import { lineWords } from './lines.ts';
import { numberWords } from './numbers.ts';
import { squaresEn } from './squares.ts';
import { tableWords } from './tables.ts';

const count = (n: number, one: string, many = `${one}s`) =>
  `${n.toLocaleString('en')} ${n === 1 ? one : many}`;
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
const players = { you: 'You', computer: 'The computer', one: 'Player 1', two: 'Player 2' };
const wins = (who: Player) => `${players[who]} ${who === 'you' ? 'win' : 'wins'}`;

export type Extent = Pick<Layout, 'rows' | 'width'> & Partial<Pick<TermSummary, 'extent'>>;

/** The words that depend on what a board's slots hold. */
export interface Noun {
  add: string;
  size(extent: Extent): string;
  table: string;
  /** In the mex: the heading of the moves, and a move that leaves no part. */
  by: string;
  nothing: string;
  /** What a move leaves, if that is not in the part's own place. */
  left?: string;
}

const stones = {
  size: ({ rows, width }: Extent) => count(rows * width, 'pile'),
  by: 'A move that leaves',
  nothing: 'nothing',
};
const coins = { add: '', by: 'Flip it together with', nothing: 'no other coin', left: 'Other flips' };
const gridSize = (rows: number, columns: number) => `${rows} × ${columns} coins`;

const nouns: Record<Layout['noun'], Noun> = {
  pile: { ...stones, add: 'Add pile', table: 'The value of a pile, by its size.' },
  pair: { ...stones, add: 'Add pair', table: 'The value of a pair, by its two sizes.' },
  part: {
    ...stones,
    add: 'Add part',
    size: ({ rows }) => count(rows, 'part'),
    table: 'The value of a part, by its numbers.',
  },
  stair: { ...stones, add: 'Add stair', size: ({ rows }) => count(rows, 'stair'), table: '' },
  row: {
    ...stones,
    add: 'Add row',
    size: ({ rows }) => count(rows, 'row'),
    table: 'The value of a row, by its length.',
  },
  counter: {
    ...stones,
    left: 'Its new square',
    add: 'Add coin',
    size: ({ rows }) => count(rows, 'coin'),
    table: 'The value of a coin, by its square.',
  },
  piece: {
    ...stones,
    left: 'Its new square',
    add: 'Add piece',
    size: ({ rows }) => count(rows, 'piece'),
    table: 'The value of a piece, by its two numbers.',
  },
  token: {
    ...stones,
    left: 'Its new vertex',
    add: 'Add token',
    size: ({ extent = 0 }) => `A graph of ${extent.toLocaleString('en')} edges and tokens`,
    table: '',
  },
  edge: { ...stones, add: 'Add edge', size: ({ extent = 0 }) => count(extent, 'edge'), table: '' },
  place: {
    ...coins,
    size: ({ rows }) => count(rows, 'coin'),
    table: 'The value of a tails coin, by its place.',
  },
  coin: {
    ...coins,
    size: ({ rows, width }) => gridSize(rows, width),
    table: 'The value of a tails coin, by its row and column.',
  },
};

export const en = {
  language: 'en' as Language,

  // The engine words these in English itself, since the command line needs them too.
  action: ({ message, args }: Message) =>
    args.termGame ? `in game ${args.term} (${titleOf(String(args.termGame), 'en')}), ${message}` : message,
  error: (error: GrundyError) => `${capitalised(error.message)}${error.message.endsWith('?') ? '' : '.'}`,
  /** Between two sentences. */
  gap: ' ',
  joined: (...sentences: (string | false | undefined)[]) => sentences.filter(Boolean).join(' '),
  sentence: (text: string) => `${capitalised(text)}.`,
  /** For words that may have their closing mark already. */
  asSentence: (text: string) => text.replace(/[^.?!…。！？]$/, '$&.'),

  frame: frameEn,
  loading: 'Starting the solver…',
  tryAgain: 'Try again',
  openInPlayground: 'Open in Grundy Lab ↗',
  noAnswer: 'No answer',
  lastGoodShown: 'The input has a mistake. The board shows the last good position.',
  fixInput: 'The input has a mistake.',
  goBack: 'Go back to it',
  startAgain: 'Start from an example',

  pile: (n: number) => `Pile ${n}`,
  coin: (row: number | string, column: number | string) => `Coin (${row}, ${column})`,
  sg: 'SG',
  valueOf: (name: string, value: string) => `${name}: SG ${value}. Show why`,
  unpaired: 'unpaired',
  discard: 'discard',
  heads: 'heads',
  tails: 'tails',
  headsLetter: 'H',
  tailsLetter: 'T',
  squares: squaresEn,
  pivot: 'pivot',
  inWinningMove: 'in the winning move',
  board: 'Board',
  gridSize,
  nouns,
  inView: (first: number | bigint, last: number | bigint, all: number | bigint) =>
    `${first.toLocaleString('en')}–${last.toLocaleString('en')} of ${all.toLocaleString('en')}`,
  partOfGrid: (size: string) => `Part of a grid of ${size}`,
  stones: 'Stones',
  boldIsFlipped: 'The move flips the coins in bold.',
  notYetPlayed: (action: string) => `Not yet played: ${action}.`,
  notFinished: 'The search is not finished.',
  scrollPiles: 'Piles in view',
  earlier: 'Previous',
  later: 'Next',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  goToMove: 'Go to the winning move',

  mode: 'Mode',
  modes: { edit: 'Edit', play: 'Play' },
  undo: 'Undo',
  redo: 'Redo',
  oneFewer: (name: string) => `${name}: one fewer`,
  oneMore: (name: string) => `${name}: one more`,
  remove: (name: string) => `Remove ${uncapitalised(name)}`,
  rows: 'Rows',
  columns: 'Columns',
  tools: { inspect: 'Inspect coins without flipping them', pan: 'Drag to pan' },
  kindOfMove: 'Kind of move',
  take: 'Take',
  split: 'Split',
  part: (n: number) => `Part ${n}`,
  confirm: 'Confirm',
  cancel: 'Cancel',
  opponent: 'Opponent',
  opponents: { perfect: 'Perfect', casual: 'Casual', human: 'Two players' },
  whoStarts: 'Who starts',
  starters: { you: 'You start', opponent: 'Computer starts' },
  ...lineWords.en,
  numbers: numberWords.en,
  explainers: explainerWords.en,
  drawings: drawingsEn,
  piles: {
    stair: (n: number) => `Stair ${n}`,
    limit: 'Limit',
    atMost: 'Take at most',
    nextLimit: (limit: string) => `then at most ${limit}`,
    all: 'All piles',
    copies: (copies: bigint) => `× ${copies.toLocaleString('en')}`,
  },
  oneList: {
    won: (value: string) =>
      `The whole list is worth ${value}. That is not 0, so some move leaves a position worth 0.`,
    lost: 'The whole list is worth 0, so no move leaves another position worth 0.',
    note: 'The list is one part: its piles have no values of their own to XOR.',
  },
  foundRule: {
    intro: 'The SG value is out of reach, but a rule was found for the lost positions:',
    holds: 'It is true here, so by this rule the player to move loses.',
    fails: 'It is false here, so by this rule the player to move wins.',
    proved: 'The rule is proved for this position.',
    observed:
      'The rule fits the smaller positions that were searched. It is not proved, and could fail at this size.',
  },
  click: 'Click',
  tap: 'Tap',
  /** Each line is given one of those two words. */
  help: {
    editPiles: (click: string) => `${click} or drag a pile, or type its size.`,
    editStairs: (click: string) => `${click} above a stair, or type how many it holds.`,
    editHeaps: 'Type a pile’s size.',
    heaps: (click: string) => `${click} a pile, type what it leaves, and confirm.`,
    fine: (click: string) => `${click} a stone, check the move, and confirm.`,
    take: (click: string) => `${click} a stone to take it and those after it.`,
    takeBright: (click: string) => `${click} a bright stone to take it and those after it.`,
    takeNumbered: (click: string) => `${click} a numbered stone to take that many.`,
    together: (click: string) => `${click} a stone in each pile that you take from, then confirm.`,
    stairs: (click: string) => `${click} a stone to move it and those after it down.`,
    split: (click: string) => `${click} between two stones to split the pile there.`,
    splitPair: (click: string) => `${click} where to split a pile. Its partner goes.`,
    splitInThree: (click: string) => `${click} the two places where a pile should be cut, then confirm.`,
    spread: (click: string) =>
      `${click} a stone to lift it and those after it, then any piles that get some. Confirm.`,
    keep: (click: string) =>
      `${click} a stone for a move there, and again if it has several. Or choose one below.`,
    editCoins: (click: string) => `${click} a coin to flip it, or drag to paint.`,
    inspect: (click: string) => `${click} a coin to see where its value comes from.`,
    editRow: (click: string) => `${click} a coin to turn it.`,
    turnRow: (click: string) => `${click} the coins to turn.`,
    list: (click: string) => `${click} stones to remove them, or dots to add some. Then confirm.`,
    listOfHeaps: 'Type what each pile should become, then confirm.',
    longList: (drawn: number) =>
      `Only the first ${drawn} piles are drawn. Type the position to change others.`,
    listed: 'Select a part, and choose one of its moves below.',
    zoom: (click: string) => `${click} to zoom in.`,
    region: (click: string) => `${click} or drag over the coins to flip.`,
  },

  endings: { normal: 'Whoever cannot move loses.', misere: 'Whoever makes the last move loses.' },
  misere: 'Misère',
  asMisere: (title: string) => `${title}, misère`,
  variants: 'Variants',
  chooseEnding: { normal: 'Normal play: the last move wins', misere: 'Misère: the last move loses' },
  addGameFrom: (group: string) => `Add a game · ${group}`,
  removeGame: (name: string) => `Remove game ${name}`,
  gameCount: (n: number) => count(n, 'game'),
  ruleOf: (title: string, rule: string) => `${title}: ${uncapitalised(rule)}`,
  partOfTerm: (part: string, term: number) => `${part} of game ${term}`,
  sumTheorem: 'Each game acts as one Nim pile the size of its value, so the values add by XOR.',
  onlyOneWon:
    'One game is won, with a value that is not known. The others add up to 0, so the sum is won too.',

  position: 'Position',
  /** What the field holds when no part is left. The engine reads only the English word. */
  noPartsText: 'none',
  pasteToReplace: (summary: string) => `${summary}. Paste to replace`,
  editAnyway: 'Edit the text',
  examples: 'Examples',
  random: 'Random',
  randomLost: 'Random, and lost',

  winners: { first: 'First player wins', second: 'Second player wins', draw: 'A draw' },
  drawn: 'With best play the game never ends.',
  whoWins: 'Who wins?',
  thinkFirst: 'The first player is the one to move.',
  askForHint: 'Make a move on the board, or ask for a hint.',
  moverCanWin: 'The player to move has a winning move.',
  turn: (who: Player) => (who === 'you' ? 'Your move' : `${players[who]} to move`),
  gameOver: (who: Player) => wins(who),
  withBestPlay: (who: Player) => `${wins(who)} with best play.`,
  moved: (who: Player, action: string) => `${players[who]}: ${action}.`,
  noMoves: 'There is no move left, so the player to move loses.',
  lostByXor: 'The XOR is 0. Every move changes one value, and so leaves a XOR that is not 0.',
  lostByPairing: 'The piles form equal pairs. Every move breaks the pairing, and the reply restores it.',
  lostPlainly: 'Every move leaves the other player a win.',
  raisesValue: 'This raises its value.',
  lookAt: (name: string) => `Look at ${uncapitalised(name)}.`,
  lookAtBit: (weight: string) => `The XOR’s highest 1 is worth ${weight}.`,
  lookAtBoth: 'Look along the queen’s row, column and diagonal.',
  lookAtPairs: 'Leave the piles in equal pairs.',
  total: 'XOR',
  valueUnknown: 'SG unknown',
  makeMove: 'Make this move',
  otherMoves: 'Other wins',
  nextMove: 'Next winning move',
  previousMove: 'Previous winning move',
  moveOf: (n: number, all: number, complete: boolean) =>
    complete ? `${n} of ${all}` : `${n} of ${all}, partial list`,
  hint: 'Hint',
  reveal: {
    none: 'Show winner',
    winner: 'Show values',
    values: 'Show reason',
    reason: 'Show move',
    move: 'Hide answer',
  },
  letComputerMove: 'Let it move',
  showWhy: 'Show why',
  playAgain: 'Play again',
  newPosition: 'New position',
  harder: 'Harder opponent',
  otherGames: 'Other games',
  swapSides: 'Swap sides',
  startGame: 'Start a game',
  retry: 'Retry from there',
  gaveAway: (n: number, better: string) => `Move ${n} gave the win away. This would have won: ${better}.`,
  neverHadAWin: (who: Player) => `${players[who]} never had a winning move in this game.`,

  explanations: 'Explanations',
  tabs: { why: 'Why', mex: 'Mex', table: 'Table', graph: 'Graph', moves: 'Moves' },
  hidden: 'This is hidden for now.',
  showIt: 'Show it',
  inBinary: 'The values in binary',
  others: (n: number) => `${n.toLocaleString('en')} others`,
  allBits: 'Show all the bits',
  afterMove: 'After the move',
  noParts: 'There is no part, so the XOR is 0.',
  evenColumns: 'Every column has an even number of 1s.',
  oddColumn: (weight: string) =>
    `The highest column with an odd number of 1s is worth ${weight}. A winning move makes every column even.`,
  notASum:
    'This game is not a sum, and XOR does not decide it. The player to move loses exactly when the piles form equal pairs.',
  equalPairs: 'Equal pairs',
  leftOver: 'Unpaired',
  none: 'None',
  andMore: (n: number) => `and ${n.toLocaleString('en')} more`,
  wholeValue: (value: string) => `A search gives the whole position the SG value ${value}.`,
  wholeValueUnknown: 'The position is too large to search for its SG value. The winner is still proved.',

  mexTrail: 'Parts followed',
  mexIntro: (name: string) => `${name} has the least value that none of its moves reaches.`,
  mexIfTails: 'This coin shows heads. As tails it would have this value.',
  reaches: 'Value',
  firstGap: 'The first gap: no move gets here.',
  followPart: (name: string, value: string) => `${name}, SG ${value}. Follow`,
  lastValues: 'Last',
  firstValues: 'First',

  tableOfWhole: 'Piles have no values of their own. These are whole positions of two piles.',
  tableStarts: (first: string) => `It starts at ${first}.`,
  onBoard: 'Ringed cells are on the board.',

  notSearched: '? needs a longer search.',
  graphTooLarge: 'This game has too many positions to draw.',
  trySmall: 'Try a small position',
  graphStep: (position: string, options: string, value: number) => `${position}: mex {${options}} = ${value}`,
  alwaysMisere: 'With Misère Nim on the board, the last move always loses.',
  misereIsSearched: 'Misère play of this position can only be searched here, so try a smaller one.',
  labelNext: 'Label next',
  labelAll: 'All',
  labelBack: 'Back',

  working: 'Searching…',
  searching: (values: number, seconds: number) =>
    `${values.toLocaleString('en')} values in ${seconds.toFixed(1)} s…`,
  stopped: 'Not finished: stopped. The values found so far are kept.',
  goOn: 'Go on',
  observed: 'This rests on a pattern seen in a table, which is not proved.',
  asObserved: (headline: string) => `${headline} (observed)`,
  observedGap: 'The first gap, by a pattern that is observed, not proved.',
  stillSeeking: 'There is a winning move, and it is being looked for.',
  missingMove: {
    notFound: 'There is a winning move, but it was not found within budget.',
    tooLong: 'There is a winning move, but it is too large to write down.',
  },
  longMove: (action: string) => `${capitalised(action)}. That is too many to list.`,
  showRules: 'Show the rules as typed',
  isInfinite: (name: string) => `${name} has no finite value: play from there can go on for ever.`,
  lastMoveMade: 'The other player has made the last move, and so has lost.',
  ownRules: titleOf('rules', 'en'),
  nothingLeft: 'nothing',
  /** A position or a part as the engine writes it, in which only one word is English. */
  notation: (text: string) => text,
  coinAt: (place: string) => `Coin ${place}`,
  movesOf: (name: string) => `Moves of ${uncapitalised(name)}`,
  moveChoice: 'Choose a move',
  moveText: 'Type a move',
  noPicture: 'Only parts of one or two numbers have a picture.',
  tables: tableWords.en,
  tableView: 'View',
  export: 'Export',
  cellOpensMex: 'Click a value to see its mex.',
  tableViews: { rows: 'Rows', zeros: 'Zeros only', groups: 'By value', binary: 'Binary', picture: 'Picture' },
  tableFields: { from: 'From', to: 'To', width: 'Width', highlight: 'Highlight' },
  gaps: (list: string) => `The first gaps between them: ${list}`,
  periodMarks: (preperiod: number, period: number) => [
    `Proved: period ${period} (shaded) from ${preperiod}.`,
    'Larger red dots are exceptions.',
  ],
  cellsAveraged: (side: number) => `Each dot is the mean of ${side} × ${side} cells.`,
  dotsOverlaid: (n: number) => `Up to ${n.toLocaleString('en')} values share a pixel’s width.`,
  coinsBlended: (side: number) => `Each dot blends ${side} × ${side} coins.`,
  start: 'Start',
  noMovesYet: 'No move has been played yet.',
  mistake: (better: string) => `Gave the win away. This would have won: ${better}.`,
};

export type Messages = typeof en;
