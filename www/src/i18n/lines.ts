// The wording of the boards that lie along a line: rows of pins or cells, and coins on a strip.

const lower = (click: string) => click.toLowerCase();
const stretch = (noun: string) => (first: number, count: number) =>
  count > 1 ? `${noun}s ${first} to ${first + count - 1}` : `${count ? '' : 'before '}${noun} ${first}`;

const en = {
  runs: {
    pins: {
      one: (click: string) => `${click} a pin to knock it down.`,
      oneOrMore: (click: string) => `${click} a pin to knock it down, or drag across neighbours.`,
      several: (click: string) => `${click} or drag across the pins to knock down.`,
      keys: 'Rows of pins. Arrows choose a pin, Shift adds its neighbours, and Enter knocks them down.',
      at: stretch('pin'),
    },
    cells: {
      one: (click: string) => `${click} a cell to cross it out.`,
      oneOrMore: (click: string) => `${click} a cell to cross it out, or drag across neighbours.`,
      several: (click: string) => `${click} or drag across the cells to cross out.`,
      keys: 'Rows of cells. Arrows choose a cell, Shift adds its neighbours, and Enter crosses them out.',
      at: stretch('cell'),
    },
    withNeighbours: (click: string) => `${click} a cell to cross it out with its neighbours.`,
    cut: (click: string) => `${click} between two to split a row.`,
    listed: (click: string) => `${click} a row, and choose one of its moves below.`,
    others: 'Other moves are listed below.',
    confirm: 'Then confirm.',
    edit: (click: string) => `${click} where a row should end, or type its length.`,
    editKeys: 'Rows. Up and down choose a row, left and right change its length, and Delete removes it.',
    cursor: (row: string, length: number, at: string) => `${row}, of length ${length}${at && `: ${at}`}`,
    length: 'Length',
    why: 'No move reaches across a gap, so each unbroken row is a game of its own, and their values add by XOR.',
  },
  strip: {
    edit: (click: string) => `${click} to add or remove a coin, or drag one.`,
    play: (click: string) => `Drag a coin, or ${lower(click)} it and then a square.`,
    place: (click: string) => `${click} a marked square to move the coin there.`,
    keys: 'A strip of squares. Arrows choose a square, and Enter picks up a coin or puts it down.',
    editKeys:
      'A strip of squares. Arrows choose a square, Enter adds or removes a coin, and Shift with an arrow moves it.',
    cursor: (square: number, coins: number) =>
      `Square ${square}: ${['empty', 'a coin'][coins] ?? `${coins} coins`}.`,
    picked: (square: number) => `The coin from square ${square} is in hand.`,
    heap: 'gap',
    heapHead: 'Gap',
    whyCoins:
      'Each coin is a Nim pile, with a stone for each square to its left. Moving it takes stones away.',
    whyGaps: 'The stones over the strip are those Nim piles.',
  },
};

const zhStretch = (unit: string) => (first: number, count: number) =>
  count > 1 ? `第 ${first} 至 ${first + count - 1} ${unit}` : `第 ${first} ${unit}${count ? '' : '之前'}`;

const zh: typeof en = {
  runs: {
    pins: {
      one: (click) => `${click}一个球瓶，把它击倒。`,
      oneOrMore: (click) => `${click}一个球瓶把它击倒，或划过相邻的几个。`,
      several: (click) => `${click}或划过要击倒的球瓶。`,
      keys: '几排球瓶。方向键选择球瓶，按住 Shift 连选相邻的，回车击倒。',
      at: zhStretch('个球瓶'),
    },
    cells: {
      one: (click) => `${click}一格，把它划掉。`,
      oneOrMore: (click) => `${click}一格把它划掉，或划过相邻的几格。`,
      several: (click) => `${click}或划过要划掉的格子。`,
      keys: '几排格子。方向键选择格子，按住 Shift 连选相邻的，回车划掉。',
      at: zhStretch('格'),
    },
    withNeighbours: (click) => `${click}一格，把它和左右相邻的格子一起划掉。`,
    cut: (click) => `${click}两者之间，把一排分开。`,
    listed: (click) => `${click}一排，再在下方选择一步。`,
    others: '其他走法见下方列表。',
    confirm: '然后确认。',
    edit: (click) => `${click}或拖到一排应结束的位置，也可以输入长度。`,
    editKeys: '上下键选择一排，左右键改变长度，Delete 键删除。',
    cursor: (row, length, at) => `${row}，长度 ${length}${at && `：${at}`}`,
    length: '长度',
    why: '任何一步都不能跨过空位，所以连续的每一排都是独立的游戏，总的 SG 值是各排的异或和。',
  },
  strip: {
    edit: (click) => `${click}格子放上或拿走硬币，拖动可以移动。`,
    play: (click) => `拖动一枚硬币，或先${click}硬币再${click}格子。`,
    place: (click) => `${click}带标记的格子，把硬币移过去。`,
    keys: '一条纸带。方向键选择格子，回车拿起或放下硬币。',
    editKeys: '一条纸带。方向键选择格子，回车放上或拿走硬币，Shift 加方向键移动硬币。',
    cursor: (square, coins) => `第 ${square} 格：${coins ? `${coins} 枚硬币` : '空'}。`,
    picked: (square) => `已拿起第 ${square} 格的硬币。`,
    heap: '间隔',
    heapHead: '间隔',
    whyCoins: '每枚硬币就是一堆 Nim 石子：它左边有几格，就有几颗。向左移动就是取走石子。',
    whyGaps: '纸带上方的石子就是这些 Nim 石堆。',
  },
};

export const lineWords = { en, zh };
