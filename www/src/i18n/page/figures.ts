// The wording of the playground's figures: their menu, the presenter's bar and Share's choices.

import type { Controls, FigureName } from '../../state/presentation.ts';

export const figuresEn = {
  figures: 'Figures',
  wholeBoard: 'Whole board',
  anotherPart: 'another part',
  enlarge: 'Enlarge',
  stepByStep: 'Step by step',
  figureNames: {
    board: 'Board',
    why: 'Why',
    mex: 'Mex',
    table: 'Table',
    graph: 'Graph',
    blocks: 'Blocks',
    slots: 'Slots',
    fill: 'Fill a table',
    options: 'Every move',
    heap: 'Nim heap',
  } satisfies Record<FigureName, string>,
  figureNotes: {
    blocks: 'Blocks of 1, 2, 4 and 8 cancel in pairs',
    slots: 'The first empty slot is the mex',
    fill: 'Each value comes from earlier ones',
    options: 'Which moves win, and which lose',
    heap: 'A part beside the heap that it equals',
  } as Partial<Record<FigureName, string>>,
  outcomes: 'P/N',
  outcomesNote: 'Label positions P or N, in place of their values',
  shown: 'Show',
  controls: 'Controls',
  controlNames: {
    all: 'With buttons',
    direct: 'No buttons',
    none: 'Still picture',
  } satisfies Record<Controls, string>,
  article: 'Read the article',
};

export const figuresZh: typeof figuresEn = {
  figures: '图解',
  wholeBoard: '完整界面',
  anotherPart: '换一个部分',
  enlarge: '放大',
  stepByStep: '分步演示',
  figureNames: {
    board: '棋盘',
    why: '理由',
    mex: 'mex',
    table: 'SG 表',
    graph: '博弈图',
    blocks: '二进制分块',
    slots: '找空位',
    fill: '逐格打表',
    options: '所有操作',
    heap: '等价 Nim 堆',
  },
  figureNotes: {
    blocks: '分成 1、2、4、8 的块，成对抵消',
    slots: '第一个空位就是 mex',
    fill: '每个值都由前面的值推出',
    options: '哪些操作必胜，哪些必败',
    heap: '一个部分和与它等价的 Nim 堆',
  },
  outcomes: 'P/N',
  outcomesNote: '标出必败态（P）和必胜态（N），而不是 SG 值',
  shown: '显示',
  controls: '交互',
  controlNames: { all: '带按钮', direct: '不带按钮', none: '静态图' },
  article: '阅读图解文章',
};
