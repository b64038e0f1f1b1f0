// The wording of the chessboard, the chocolate bar, the coin games and the arithmetic in the Why panel.

const bites = (n: number, one: string, many: string) => (n === 1 ? `1 bite ${one}` : `${n} bites ${many}`);

export const squaresEn = {
  column: 'Column',
  row: 'Row',
  queen: 'Queen',
  piece: 'a piece',
  inReach: 'in reach',
  lost: 'lost',
  moreMoves: 'More moves',
  chessboard: (squares: string[]) =>
    `Chessboard, occupied at ${squares.join(', ')}. Use the arrows and Enter`,
  editPiece: {
    queen: (click: string) => `${click} a square or drag the queen, to put her there.`,
    one: (click: string) => `${click} a square or drag the piece, to put it there.`,
    several: (click: string) => `Drag a piece, or ${click.toLowerCase()} it and then a square.`,
  },
  movePiece: {
    queen: (click: string) => `${click} a dot, or drag the queen to one.`,
    one: (click: string) => `${click} a dot, or drag the piece to one.`,
    several: (click: string) => `${click} a piece and then a dot, or drag it there.`,
  },
  lostSquares: 'A lost square. No move joins two of them, and a win is a move onto one.',
  zeroSquares: 'A square worth 0, where a piece by itself would be lost.',
  goldenLines: 'The lost squares follow two lines, of slopes φ and 1/φ.',

  squares: 'Squares',
  bar: (rows: number[]) => `Chocolate bar, with rows of ${rows.join(', ')}. Use the arrows and Enter`,
  squareAt: (row: number, column: number) => `Row ${row}, column ${column}`,
  poisoned: 'poisoned',
  eaten: 'eaten',
  editBar: (click: string) => `${click} to take a square away, or put it back.`,
  bite: (click: string) => `${click} a square to bite there.`,
  outcomes: { wins: 'wins', loses: 'loses', unknown: 'outcome not known' },
  bites: {
    wins: (n: number) => `${bites(n, 'wins', 'win')}.`,
    loses: (n: number) => `${bites(n, 'lets', 'let')} the other player win.`,
    unknown: (n: number) => `${bites(n, 'has', 'have')} not been searched.`,
  },

  firstCoin: {
    rectangle: (click: string) => `Drag a rectangle, or ${click.toLowerCase()} two opposite corners.`,
    run: (click: string) => `Drag over a run of coins, or ${click.toLowerCase()} its two ends.`,
    pair: (click: string) => `${click} two coins, or one coin twice.`,
  },
  secondCoin: {
    corners: (click: string) => `Now ${click.toLowerCase()} the opposite corner.`,
    rectangle: (click: string) => `${click} the opposite corner, or the same coin to turn it alone.`,
    run: (click: string) => `${click} the other end, or the same coin to turn it alone.`,
    pair: (click: string) => `${click} a second coin, or the same one to turn it alone.`,
  },
  threeCoins: (click: string) => `${click} three coins, or ${click.toLowerCase()} fewer and confirm.`,
  crossings: (click: string) => `${click} a tails coin, then coins in the other rows and columns. Confirm.`,
  picked: 'picked',

  products: 'A tails coin is worth its row’s value ⊗ its column’s, where ⊗ is the nim product.',
  leastTerm: (term: string, limit: string, isInReach: boolean) =>
    `Least block ${term} ${isInReach ? '≤' : '>'} limit ${limit}`,
  inBinary: 'The sizes in binary',
  columnSums: 'Count of 1s',
  modulo: (modulus: string) => `mod ${modulus}`,
  or: 'OR',
  orAfter: 'OR after',
  lowestZero: (name: string, bit: number) => `${name}: the OR’s lowest 0 is bit ${bit}, so SG is ${bit}.`,
};

export const squaresZh: typeof squaresEn = {
  column: '列',
  row: '行',
  queen: '皇后',
  piece: '有棋子',
  inReach: '可以走到',
  lost: '必败',
  moreMoves: '其他走法',
  chessboard: (squares) => `棋盘，棋子位于 ${squares.join('、')}。用方向键和回车键操作`,
  editPiece: {
    queen: (click) => `${click}格子或拖动皇后，把它放到那里。`,
    one: (click) => `${click}格子或拖动棋子，把它放到那里。`,
    several: (click) => `拖动棋子，或先${click}棋子再${click}格子。`,
  },
  movePiece: {
    queen: (click) => `${click}圆点，或把皇后拖到圆点上。`,
    one: (click) => `${click}圆点，或把棋子拖到圆点上。`,
    several: (click) => `先${click}棋子再${click}圆点，也可以直接拖动。`,
  },
  lostSquares: '必败格。它们之间不能一步走到；走到其中一格就能获胜。',
  zeroSquares: 'SG 值为 0 的格子：只有一枚棋子时，在这里必败。',
  goldenLines: '必败格沿两条直线分布，斜率分别是 φ 和 1/φ。',

  squares: '格数',
  bar: (rows) => `巧克力，各行格数为 ${rows.join('、')}。用方向键和回车键操作`,
  squareAt: (row, column) => `第 ${row} 行第 ${column} 列`,
  poisoned: '有毒',
  eaten: '已吃掉',
  editBar: (click) => `${click}一格把它拿走，${click}虚线框把它放回。`,
  bite: (click) => `${click}一格，从那里咬下去。`,
  outcomes: { wins: '必胜', loses: '必败', unknown: '胜负未知' },
  bites: {
    wins: (n) => `${n} 种吃法必胜。`,
    loses: (n) => `${n} 种吃法会让对手获胜。`,
    unknown: (n) => `${n} 种吃法尚未搜索。`,
  },

  firstCoin: {
    rectangle: (click) => `拖出一个矩形，或${click}它的两个对角。`,
    run: (click) => `拖过连续的一段硬币，或${click}它的两端。`,
    pair: (click) => `${click}两枚硬币，或${click}同一枚两次。`,
  },
  secondCoin: {
    corners: (click) => `再${click}它的对角。`,
    rectangle: (click) => `再${click}对角；${click}同一枚则只翻它。`,
    run: (click) => `再${click}另一端；${click}同一枚则只翻它。`,
    pair: (click) => `再${click}一枚；${click}同一枚则只翻它。`,
  },
  threeCoins: (click) => `${click}三枚硬币；不足三枚时请确认。`,
  crossings: (click) => `先${click}一枚反面硬币，再${click}其他行列的硬币，然后确认。`,
  picked: '已选中',

  products: '反面硬币的 SG 值 = 行的值 ⊗ 列的值，其中 ⊗ 是 Nim 积。',
  leastTerm: (term, limit, isInReach) => `最小的一块 ${term} ${isInReach ? '≤' : '>'} 上限 ${limit}`,
  inBinary: '石子数的二进制',
  columnSums: '1 的个数',
  modulo: (modulus) => `模 ${modulus}`,
  or: '按位或',
  orAfter: '操作之后',
  lowestZero: (name, bit) => `${name}：按位或最低的 0 在第 ${bit} 位，所以 SG 值是 ${bit}。`,
};
