// The wording of the boards that are drawn by hand.

const MOST_NAMED = 10;

const count = (n: number, one: string, many = `${one}s`) =>
  `${n.toLocaleString('en')} ${n === 1 ? one : many}`;
const shortened = (names: string[]) =>
  names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;

export const drawingsEn = {
  tool: 'Tool',
  tools: { draw: 'Draw', token: 'Token', move: 'Move', erase: 'Erase' },
  tidy: 'Tidy',
  putBack: 'Put back',
  clear: 'Clear the drawing',
  offers: { new: 'Add a vertex', loop: 'Add a loop' },
  list: (names: string[]) => shortened(names).join(', '),
  vertex: (name: string) => `Vertex ${name}`,
  tokens: (n: number) => count(n, 'token'),
  leadsTo: (names: string) => `leads to ${names}`,
  arrow: (from: string, to: string) => `Arrow from ${from} to ${to}`,
  edge: (name: string) => `Edge ${name}`,
  ground: 'The ground',
  draw: 'draw',
  graphColumns: ['Vertex', 'Leads to', 'Tokens'],
  edgeColumn: 'Edge',
  graphSize: (vertices: number, edges: number, tokens: number) =>
    `${count(vertices, 'vertex', 'vertices')}, ${count(edges, 'arrow')}, ${count(tokens, 'token')}`,
  noToken: 'No token yet',
  placeToken: (click: string) =>
    `In Edit, choose Token and ${click.toLowerCase()} a vertex. Or type @ and a vertex’s name in the position.`,
  noMoves: 'There is no move left.',
  tooLarge: 'Too large to draw here.',
  editAsText: 'Edit it as text, or paste a list of edges.',
  chooseBelow: 'Choose a move below, and confirm.',
  help: {
    drawArrow: (click: string) => `Drag to draw an arrow, or ${click.toLowerCase()} its two ends.`,
    drawEdge: 'Drag from the ground or a vertex to draw.',
    otherEnd: (click: string) => `${click} the other end: a vertex, or an empty place.`,
    token: (click: string) => `${click} a vertex to add a token. Drag one to move it, or away to remove it.`,
    move: 'Drag a vertex to move it.',
    eraseGraph: (click: string) => `${click} a token, a vertex or an arrow to erase it.`,
    eraseEdge: (click: string) => `${click} an edge to erase it, with all that it holds up.`,
    slide: (click: string) => `Drag a token, or ${click.toLowerCase()} where it should go.`,
    whereTo: (click: string) => `${click} the vertex that this token should go to.`,
    whichToken: (click: string) => `Several tokens can get there. ${click} the one to move.`,
    cut: (click: string) => `${click} an edge, or slash across it, to cut it.`,
  },
  stepByStep: 'Step by step',
  next: 'Next',
  done: 'Done',
  labelling: {
    scheme: 'Labels',
    schemes: { values: 'Mex', outcomes: 'P/N' },
    rule: {
      values: 'A vertex has the least value that none of its followers has. Work back from the ends.',
      outcomes: 'With one token, the player to move loses on P and wins on N. Work back from the ends.',
    },
    ruleWithCycles: {
      values:
        'A vertex gets the mex of its labelled followers, if each of the others can move to that value. The rest are ∞. A lone token on a dashed vertex is a draw.',
      outcomes: 'With one token, the player to move loses on P, wins on N, and draws on D.',
    },
    answered: (names: string, value: number) =>
      `Not yet labelled: ${names}. A move there can be answered by a move to ${value}.`,
    end: (name: string) => `${name}: P, since there is no move.`,
    lost: (name: string) => `${name}: P, since every move leads to N.`,
    won: (names: string, lost: string) => `${names}: N, by a move to ${lost}, which is P.`,
    left: {
      values: (names: string) =>
        `${names}: ∞, since no value fits. A lone token there wins if it can move to 0, and otherwise draws.`,
      outcomes: (names: string) => `${names}: D, a draw. No move leads to P, but some move avoids N.`,
    },
  },
  reducing: {
    rule: 'An edge on a cycle counts 1. Any other is worth 1 more than the XOR of all that stands on it.',
    twigs: 'An edge that holds nothing up is worth 1.',
    loops: (name: string) => `A loop at ${name} is worth 1, like a single edge.`,
    fuse: (names: string, edges: number) =>
      `Fusion: ${names} become one vertex. The ${edges} edges among them become loops, worth 1 each.`,
    colon: (edge: string, sum: string, carried: number, value: number) =>
      `Colon: edge ${edge} holds up ${sum}, so it is worth ${carried} + 1 = ${value}.`,
    ground: (sum: string) => `On the ground stands ${sum}. That is the picture’s value.`,
  },
};

export const drawingsZh: typeof drawingsEn = {
  tool: '工具',
  tools: { draw: '画边', token: '棋子', move: '移动', erase: '擦除' },
  tidy: '整理',
  putBack: '还原',
  clear: '清空画板',
  offers: { new: '添加顶点', loop: '添加自环' },
  list: (names) => shortened(names).join('、'),
  vertex: (name) => `顶点 ${name}`,
  tokens: (n) => `${n} 枚棋子`,
  leadsTo: (names) => `指向 ${names}`,
  arrow: (from, to) => `从 ${from} 到 ${to} 的边`,
  edge: (name) => `边 ${name}`,
  ground: '地面',
  draw: '平局',
  graphColumns: ['顶点', '后继', '棋子数'],
  edgeColumn: '边',
  graphSize: (vertices, edges, tokens) =>
    `${vertices.toLocaleString('zh')} 个顶点，${edges.toLocaleString('zh')} 条边，${tokens.toLocaleString('zh')} 枚棋子`,
  noToken: '还没有棋子',
  placeToken: (click) => `在“编辑”中选“棋子”，再${click}一个顶点；也可以在局面里输入 @ 和顶点名。`,
  noMoves: '已经无路可走。',
  tooLarge: '图太大，这里画不下。',
  editAsText: '请直接编辑文本，或粘贴边表。',
  chooseBelow: '在下方选择一步，再确认。',
  help: {
    drawArrow: (click) => `拖动画出有向边，或依次${click}起点和终点。`,
    drawEdge: '从地面或顶点拖出一条边。',
    otherEnd: (click) => `再${click}另一端：顶点或空白处都可以。`,
    token: (click) => `${click}顶点放一枚棋子。棋子可以拖动，拖到空白处即移除。`,
    move: '拖动顶点调整位置。',
    eraseGraph: (click) => `${click}棋子、顶点或边即可擦除。`,
    eraseEdge: (click) => `${click}一条边，连同它支撑的部分一起擦除。`,
    slide: (click) => `沿箭头拖动棋子，或直接${click}它要去的顶点。`,
    whereTo: (click) => `${click}这枚棋子要去的顶点。`,
    whichToken: (click) => `有多枚棋子能走到这里，请${click}要走的那枚。`,
    cut: (click) => `${click}一条边，或横划一下，把它删去。`,
  },
  stepByStep: '逐步演示',
  next: '下一步',
  done: '完成',
  labelling: {
    scheme: '标记方式',
    schemes: { values: 'mex', outcomes: 'P/N' },
    rule: {
      values: '顶点的 SG 值是其后继中没有出现的最小值，从终点倒推即可。',
      outcomes: '只有一枚棋子时，P 是必败态，N 是必胜态，从终点倒推即可。',
    },
    ruleWithCycles: {
      values:
        '取已标记后继的 mex；若其余后继都能一步走到这个值，就标上它。剩下的顶点为 ∞。只有一枚棋子时，虚线顶点是平局。',
      outcomes: '只有一枚棋子时，P 是必败态，N 是必胜态，D 是平局。',
    },
    answered: (names, value) => `${names} 尚未标记，但走到那里后，对方可以再走到值为 ${value} 的顶点。`,
    end: (name) => `${name}：无路可走，是必败态 P。`,
    lost: (name) => `${name}：后继全是必胜态，所以是必败态 P。`,
    won: (names, lost) => `${names}：能走到必败态 ${lost}，所以是必胜态 N。`,
    left: {
      values: (names) => `${names}：标不上任何值，记为 ∞。只有一枚棋子时，能走到 0 则必胜，否则是平局。`,
      outcomes: (names) => `${names}：走不到必败态，但也不必走到必胜态，所以是平局 D。`,
    },
  },
  reducing: {
    rule: '环上的边各算 1；其余每条边的值，是它上方各分支的异或和再加 1。',
    twigs: '上方没有分支的边，值为 1。',
    loops: (name) => `${name} 上的自环相当于一条单独的边，值为 1。`,
    fuse: (names, edges) => `融合原理：把 ${names} 缩成一个点，其间的 ${edges} 条边变成自环，各算 1。`,
    colon: (edge, sum, carried, value) =>
      `冒号原理：边 ${edge} 上方是 ${sum}，所以它的值是 ${carried} + 1 = ${value}。`,
    ground: (sum) => `地面上是 ${sum}，这就是整个图的值。`,
  },
};
