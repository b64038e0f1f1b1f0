// The wording of a table's colours, its highlight and its cursor.

const en = {
  colour: 'Colour',
  automatic: 'Automatic colours',
  colourings: {
    value: 'By size',
    outcome: 'By outcome',
    distinct: 'One colour a value',
    difference: 'By difference',
  },
  reading: (cell: string, value: string) => `SG(${cell}) = ${value}`,
  highlighted: 'highlighted',
  keys: 'The arrow keys, Home and End move among the cells. Enter opens a cell’s mex.',
  notOneOf: (value: string, choices: string[]) => `“${value}” is not one of ${choices.join(', ')}.`,
  notAWidth: (value: string) => `“${value}” is not a whole number from 1 up.`,
  variables: (names: string[]) => `This table’s variables are ${names.join(', ')}.`,
  needsOneNumber: '“difference” needs a game whose parts are one number.',
};

const zh: typeof en = {
  colour: '着色',
  automatic: '自动着色',
  colourings: { value: '按大小', outcome: '按胜负', distinct: '每值一色', difference: '按差值' },
  reading: en.reading,
  highlighted: '已高亮',
  keys: '用方向键、Home 和 End 在格子间移动，按 Enter 查看该格的 mex。',
  notOneOf: (value, choices) => `“${value}”无效，可选的值有 ${choices.join('、')}。`,
  notAWidth: (value) => `“${value}”不是正整数。`,
  variables: (names) => `这张表的变量有 ${names.join('、')}。`,
  needsOneNumber: '“difference”只适用于单个参数的游戏。',
};

export const tableWords = { en, zh };
