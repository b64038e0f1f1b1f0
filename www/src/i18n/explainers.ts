// The wording of the figures that explain.

const count = (n: number, one: string) => `${n.toLocaleString('en')} ${one}${n === 1 ? '' : 's'}`;
const lower = (name: string) =>
  name.replace(/^(A|The|Pile|Pair|Part|Row|Stair|Coin) /, (word) => word.toLowerCase());
const lead = (n: number) => `${n || 'none'} ${n > 1 ? 'lead' : 'leads'}`;

const en = {
  lostMeans: 'P-position: the player to move loses',
  wonMeans: 'N-position: the player to move wins',
  drawnMeans: 'A draw: play goes on for ever',
  unknownMeans: 'Not known without a longer search',
  position: (text: string) => `The position ${text}`,
  misereHasNoValues: 'This figure shows SG values, and misère play has none.',
  labelsHidden: 'The labels are hidden for now.',
  noPart: 'There is no part left to show.',
  tooLarge: 'This is too large to list its moves.',
  noValue: (name: string) => `${name} has no proved value to show.`,
  someMoves: (shown: number, all: number, isComplete: boolean) =>
    isComplete
      ? `${shown} of the ${count(all, 'move')} are shown, and ${all - shown} left out.`
      : `There are ${Math.max(all, shown)} moves or more, and the picture shows only ${shown}.`,
  byMex: (name: string, reached: string, value: string) =>
    reached
      ? `${name} can move to the values {${reached}}, so its value is the least one missing: ${value}.`
      : `${name} has no move, so its value is 0.`,
  lost: {
    over: (name: string) => `${name} has no move, so it is a P-position.`,
    moves: (name: string) => `${name} can only move to N-positions, so it is a P-position.`,
  },
  won: {
    over: (name: string) => `${name} has no move, which wins in misère play, so it is an N-position.`,
    moves: (name: string) => `${name} can move to a P-position, so it is an N-position.`,
  },

  blocks: {
    notByXor: 'This figure shows a XOR of separate heaps, and this game’s positions are valued as a whole.',
    piles: 'Each row is one pile of stones.',
    parts: 'Each part counts as a Nim heap the size of its SG value.',
    disguised: 'This game is Nim in disguise, and these are its heaps.',
    regroup: 'Regroup each heap into blocks of 1, 2, 4, 8…, with at most one of each size.',
    cancel: (size: string, n: number) =>
      n === 2
        ? `The two blocks of ${size} cancel.`
        : `The ${n} blocks of ${size} cancel in pairs${n % 2 ? ', and one is left' : ''}.`,
    left: (sum: string) =>
      `What is left is the XOR, ${sum}: it is not 0, so this is an N-position, and the player to move wins.`,
    noneLeft: 'Nothing is left, so the XOR is 0: this is a P-position, and the player to move loses.',
    aim: (name: string, sum: string) => `To pair off every block, ${lower(name)} can become ${sum}.`,
    aimValue: (name: string, sum: string) =>
      `To pair off every block, the SG value of ${lower(name)} can become ${sum}.`,
    even: (action: string) => `The winning move pairs off every block, and leaves a XOR of 0: ${action}.`,
    rest: (n: number) => `The last heap is the XOR of the other ${count(n, 'part')}.`,
    leftOut: (n: number) => `Blocks of ${count(n, 'more size')} are left out.`,
  },

  slots: {
    heading: (name: string) => `${name} can move to`,
    start: (name?: string) =>
      name
        ? `Each move from ${lower(name)} leaves a position that has a value.`
        : 'Each number has a slot to drop into.',
    none: (name?: string) =>
      `${name ? `${name} has no move` : 'There are no numbers'}, so every slot stays empty.`,
    drop: (value: string, isTaken: boolean, option?: string) =>
      `${option ? `The move to ${option} has the value ${value}, which` : value} ${isTaken ? 'is there already, so nothing changes' : 'drops into its slot'}.`,
    found: (mex: string, name?: string) =>
      `The first empty slot is ${mex}, so the mex is ${mex}${name ? `: that is the value of ${lower(name)}` : ''}.`,
    someNumbers: (shown: number, all: number) => `${shown} of the ${all} numbers are shown.`,
    skipped: 'The others fill every slot under the dots.',
  },

  fill: {
    noTable: 'This figure fills a table of sizes, and this game has none.',
    startValues:
      'Fill the table from the end of the game: each cell gets the least value that it cannot move to.',
    startOutcomes:
      'Fill the table from the end of the game, marking each cell as a P-position or an N-position.',
    unknown: (name: string) => `${name} needs a longer search.`,
    drawn: (name: string) => `${name} is a draw.`,
    many: (name: string, value: string) =>
      `${name} has more moves than can be shown, and the mex of their values is ${value}.`,
    noMove: 'No move:',
    someToLost: 'A move reaches P:',
    noneToLost: 'No move reaches P:',
    done: (asValues: boolean, lost?: number[]) =>
      lost
        ? `The table is full, and its P-positions${asValues ? ', of value 0,' : ''} are at ${lost.join(', ')}.`
        : `The table is full: the player to move loses exactly at the cells marked ${asValues ? '0' : 'P'}.`,
    stopsAt: (last: number) => `The table stops at ${last}, since no more can be drawn.`,
  },

  options: {
    start: (n: number, isComplete: boolean) =>
      n === 0 && isComplete
        ? 'This position has no move.'
        : `This position has ${count(n, 'move')}${isComplete ? '' : ' or more'}.`,
    labelled: (lost: number, won: number, isWhole: boolean) =>
      `Of ${isWhole ? 'its moves' : 'the moves shown'}, ${lead(lost)} to a P-position, and ${lead(won)} to an N-position.`,
    first: 'Some move reaches a P-position, so this is an N-position: make that move, and win.',
    firstElsewhere: (action?: string) =>
      `This is an N-position, since a move that is not marked here reaches a P-position${action ? `: ${action}` : ''}.`,
    second: 'No move reaches a P-position, so this is a P-position: every move hands over the win.',
    draw: 'No move reaches a P-position, but one keeps the game going for ever, so this is a draw.',
    unproved: 'Who wins from this position is not proved here.',
    overLost: 'The player to move cannot, and loses, so this is a P-position.',
    overWon: 'The other player made the last move, and loses, so this is an N-position.',
    byMove: 'Each card has a move, since the positions are too long to write.',
  },

  heap: {
    nimHeap: 'Nim heap',
    start: (name: string, size: string) =>
      `${name} has the value ${size}, so set it beside a Nim heap of ${size}.`,
    matched: (option: string, size: string) =>
      `The heap can shrink to ${size}, and the move to ${option} matches that, with the value ${size}.`,
    raised: (option: string, value: string) =>
      `The move to ${option} raises the value to ${value}, which a Nim heap cannot do.`,
    undone: (size: string) =>
      `That gains nothing, since the other player can move straight back to the value ${size}.`,
    same: (name: string, size: string, canRise: boolean) =>
      `${size === '0' ? 'No move keeps the value 0' : `Every smaller value can be reached, ${size} cannot`}${canRise ? ', and a rise can be undone' : ''}, so ${lower(name)} plays like a Nim heap of ${size}.`,
    leftOut: (n: string) => `Smaller heaps that are matched too, but left out: ${n}.`,
  },

  graph: {
    start: (n: number) => `The game graph has ${count(n, 'position')}, and each arrow is a move.`,
    partOnly: (name: string) =>
      `The whole position is too large to draw. This is the graph of ${lower(name)} alone.`,
    folded: (name: string, value: number) =>
      `${name} is a sum, and the XOR of its parts’ values is ${value}: ${value ? 'an N' : 'a P'}-position.`,
    foldedNote: 'A dashed position is a sum, whose moves are left out.',
    repeats: 'Positions can repeat in this game, so its graph cannot be labelled backwards.',
  },
};

/** A name such as `(6, 3) 这一组` may start or end in a bracket or a digit, which wants a space beside Chinese. */
const spaced = (text: string) => text.replaceAll(/(?<=[\w)])(?=[一-龥])|(?<=[一-龥])(?=[\w(])/g, ' ');

const zh: typeof en = {
  lostMeans: '必败态（P）：轮到谁走谁输',
  wonMeans: '必胜态（N）：轮到谁走谁赢',
  drawnMeans: '平局：游戏永远不会结束',
  unknownMeans: '未知：需要更长的搜索',
  position: (text) => `局面 ${text} `,
  misereHasNoValues: '这张图展示的是 SG 值，而反常规则下没有 SG 值。',
  labelsHidden: '标记暂时隐藏。',
  noPart: '已经没有可以展示的部分了。',
  tooLarge: '局面太大，无法列出它的操作。',
  noValue: (name) => spaced(`${name}没有已证明的 SG 值可以展示。`),
  someMoves: (shown, all, isComplete) =>
    isComplete
      ? `共 ${all} 种操作，画出 ${shown} 种，省略 ${all - shown} 种。`
      : `操作至少有 ${Math.max(all, shown)} 种，只画出 ${shown} 种。`,
  byMex: (name, reached, value) =>
    reached
      ? spaced(`${name}的后继的 SG 值是 {${reached}}，没出现的最小自然数是 ${value}，这就是它的 SG 值。`)
      : spaced(`${name}无法操作，所以 SG 值是 0。`),
  lost: {
    over: (name) => spaced(`${name}无法操作，所以是必败态（P）。`),
    moves: (name) => spaced(`${name}只能走到必胜态，所以是必败态（P）。`),
  },
  won: {
    over: (name) => spaced(`${name}无法操作，在反常规则下算赢，所以是必胜态（N）。`),
    moves: (name) => spaced(`${name}能走到必败态，所以是必胜态（N）。`),
  },

  blocks: {
    notByXor: '这张图展示的是各堆的异或和，而这个游戏的局面是整体求值的。',
    piles: '每一行是一堆石子。',
    parts: '每个部分都相当于一个 Nim 堆，大小就是它的 SG 值。',
    disguised: '这个游戏其实就是 Nim，这些是藏在其中的堆。',
    regroup: '把每一堆分成大小为 1、2、4、8……的块，每种大小最多一块。',
    cancel: (size, n) =>
      n === 2
        ? `两个大小为 ${size} 的块互相抵消。`
        : `${n} 个大小为 ${size} 的块两两抵消${n % 2 ? '，剩下一个' : ''}。`,
    left: (sum) => `剩下的就是异或和 ${sum}：它不是 0，所以这是必胜态（N），先手获胜。`,
    noneLeft: '什么都没剩下，异或和是 0：这是必败态（P），先手必败。',
    aim: (name, sum) => `要让所有的块都配成对，可以把“${name}”变成 ${sum}。`,
    aimValue: (name, sum) => `要让所有的块都配成对，可以把“${name}”的 SG 值变成 ${sum}。`,
    even: (action) => `必胜的一步让所有的块都配成对，异或和变成 0：${action}。`,
    rest: (n) => `最后一堆是其余 ${n} 个部分的异或和。`,
    leftOut: (n) => `另有 ${n} 种大小的块没有画出。`,
  },

  slots: {
    heading: (name) => spaced(`${name}的后继`),
    start: (name) => (name ? spaced(`${name}的每个后继都有一个 SG 值。`) : '每个数都要落进自己的格子。'),
    none: (name) => spaced(`${name ? `${name}无法操作` : '一个数也没有'}，所以格子全是空的。`),
    drop: (value, isTaken, option) =>
      `${option ? `后继 ${option} 的 SG 值是 ${value}，` : `${value} `}${isTaken ? '已经出现过，不影响结果' : '落进对应的格子'}。`,
    found: (mex, name) =>
      spaced(`第一个空格子是 ${mex}，所以 mex 是 ${mex}${name ? `，这就是${name}的 SG 值` : ''}。`),
    someNumbers: (shown, all) => `共 ${all} 个数，画出 ${shown} 个。`,
    skipped: '省略号处的格子都会被其余的填满。',
  },

  fill: {
    noTable: '这张图按大小填表，而这个游戏没有这样的表。',
    startValues: '从终局开始填表：每一格填它的后继都没有用到的最小自然数。',
    startOutcomes: '从终局开始填表：把每一格标成必败态（P）或必胜态（N）。',
    unknown: (name) => spaced(`${name}需要更长的搜索。`),
    drawn: (name) => spaced(`${name}是平局。`),
    many: (name, value) => spaced(`${name}的后继太多，无法全部画出，它们的 SG 值的 mex 是 ${value}。`),
    noMove: '无法操作：',
    someToLost: '能走到 P：',
    noneToLost: '走不到 P：',
    done: (asValues, lost) =>
      lost
        ? `表填完了，必败态（${asValues ? 'SG 值为 0' : 'P'}）出现在 ${lost.join('、')}。`
        : `表填完了：先手必败的正是标着 ${asValues ? '0' : 'P'} 的格子。`,
    stopsAt: (last) => `再大就画不下了，所以表只到 ${last}。`,
  },

  options: {
    start: (n, isComplete) =>
      n === 0 && isComplete ? '这个局面无法操作。' : `这个局面${isComplete ? '' : '至少'}有 ${n} 种操作。`,
    labelled: (lost, won, isWhole) =>
      `${isWhole ? '其中' : '画出的操作中，'}有 ${lost} 种走到必败态（P），${won} 种走到必胜态（N）。`,
    first: '有一步能走到必败态，所以这是必胜态（N）：走这一步就能赢。',
    firstElsewhere: (action) =>
      `这是必胜态（N），因为图中没有标出的某一步能走到必败态${action ? `：${action}` : ''}。`,
    second: '没有一步能走到必败态，所以这是必败态（P）：怎么走都把胜利让给对方。',
    draw: '没有一步能走到必败态，但有一步能让游戏永远进行下去，所以是平局。',
    unproved: '这个局面的胜负在这里没有得到证明。',
    overLost: '轮到的一方无法操作而告负，所以这是必败态（P）。',
    overWon: '对方走了最后一步而告负，所以这是必胜态（N）。',
    byMove: '局面太长，所以卡片上写的是操作。',
  },

  heap: {
    nimHeap: 'Nim 堆',
    start: (name, size) =>
      spaced(`${name}的 SG 值是 ${size}，把它和大小为 ${size} 的 Nim 堆放在一起比一比。`),
    matched: (option, size) =>
      `Nim 堆可以减到 ${size}；与之对应，可以走到 ${option}，它的 SG 值也是 ${size}。`,
    raised: (option, value) => `走到 ${option} 会让 SG 值升到 ${value}，Nim 堆做不到这一点。`,
    undone: (size) => `但这没有用，因为对方可以马上把 SG 值变回 ${size}。`,
    same: (name, size, canRise) =>
      spaced(
        `${size === '0' ? '没有一步能让 SG 值保持为 0' : `更小的值都能走到，${size} 走不到`}${canRise ? '，变大又会被还原' : ''}，所以${name}等价于大小为 ${size} 的 Nim 堆。`,
      ),
    leftOut: (n) => `另有 ${n} 个更小的堆也都有对应的操作，没有画出。`,
  },

  graph: {
    start: (n) => `博弈图共有 ${n} 个局面，每个箭头是一步操作。`,
    partOnly: (name) => `整个局面太大，画不下。这里只是“${name}”的博弈图。`,
    folded: (name, value) =>
      spaced(
        `${name}是几个部分的和，各部分 SG 值的异或和是 ${value}，所以是${value ? '必胜态' : '必败态'}。`,
      ),
    foldedNote: '虚线框是几个部分的和，它的操作没有画出。',
    repeats: '这个游戏的局面可能重复，所以无法从终局倒着标记。',
  },
};

export const explainerWords = { en, zh };
