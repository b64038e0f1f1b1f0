// The wording of the board that stands in for any other when a position is too large to draw.

const en = {
  head: 'Size',
  edit: 'This is too large to draw. Type its numbers.',
  play: 'This is too large to draw. Choose a move below.',
  playPart: 'This is too large to draw. Select a card, and choose one of its moves below.',
};

const zh: typeof en = {
  head: '大小',
  edit: '局面太大，画不下。请直接输入数字。',
  play: '局面太大，画不下。请在下方选择一步。',
  playPart: '局面太大，画不下。先选一张卡片，再在下方选择一步。',
};

export const numberWords = { en, zh };
