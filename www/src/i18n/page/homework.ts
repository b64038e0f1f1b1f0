// The wording of homework: setting it, doing it, marking it and printing it.

import type { Language } from '../games.ts';

const many = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const en = {
  homework: 'Homework',
  setAsHomework: 'Set as homework',
  needsQuestion: 'Add a question, and this lesson can be set as homework.',
  hints: 'Hints',
  hintChoices: { off: 'No hints', counted: 'Hints are counted' },
  varying: (varied: number, all: number): string =>
    varied === 0
      ? 'Every student gets the same questions. One that is made from a level differs by name.'
      : varied === all
        ? 'Each student gets a variant of every question, from their name.'
        : `Every student gets all ${all} questions, and ${varied} of them ${varied === 1 ? 'varies' : 'vary'} with their name.`,
  mayGiveAway:
    'Students can read on and then change an answer. Check that no later slide or caption gives one away.',
  keepQuestions: 'Keep only the questions',
  noServer:
    'There is no server, so this does not stop cheating: a student can ask the solver, or change a result link.',
  copyForStudents: 'Copy the link for students',
  classTable: 'Class table',
  printWorksheet: 'Print a worksheet',

  questionCount: (count: number) => many(count, 'question'),
  howItGoes: 'Your answers are kept on this device. At the end you get a link to send to your teacher.',
  hintsCounted: 'Your teacher sees how many hints you take.',
  yourName: 'Your name',
  nameAdvice: 'If a classmate has the same name, add your student number.',
  start: 'Start',
  continueAs: (name: string) => `Continue as ${name}`,
  nameFaults: {
    empty: 'Type your name first.',
    taken: 'Someone else on this device has that name. To see their answers, choose “Someone else”.',
  },
  changeName: (name: string) => `${name}: change the name`,
  correctName: 'Correct the name',
  keepsAnswers:
    'Your questions and answers stay as they are. Your teacher also sees the name that you started with.',
  save: 'Save',
  cancel: 'Cancel',
  someoneElse: 'Someone else',
  answered: (count: number, all: number) => `${count} of ${all} answered`,
  questionOf: (number: number, all: number) => `Question ${number} of ${all}`,
  handIn: 'Hand in',
  question: (number: number) => `Question ${number}`,
  notAnswered: 'Not answered',
  stillOpen: (count: number) => `${many(count, 'question')} ${count === 1 ? 'is' : 'are'} not answered yet:`,
  stillPlaying: (count: number) =>
    `${many(count, 'game')} ${count === 1 ? 'is' : 'are'} not finished, and will score nothing:`,
  allAnswered: 'Every question is answered.',
  resultLink: 'Your result link',
  copyResult: 'Copy the result link',
  sendIt: 'Nothing is sent for you. Copy the link, and send it to your teacher.',
  changedSince: 'You have changed something since you copied the link. Send this new one.',

  resultOf: (name: string) => `Result of ${name}`,
  receiptNote: 'This link is whole. It holds these answers, and no marks.',
  shortMoves: (part: string, size: string) =>
    `A move is written by what it leaves: “${part}:${size}” means that pile or part ${part} becomes ${size}.`,
  hintCount: (count: number) => many(count, 'hint'),
  addToTable: 'Add to the class table',

  askAgain: 'Ask the student to copy it again.',

  resultLinks: 'Result links',
  pasteHelp:
    'Paste the students’ result links. Any text around them is fine: a chat, or a spreadsheet’s column.',
  tooLong: (most: number) =>
    `That is more than ${most.toLocaleString('en')} characters, so it was not added. Paste only the part with the links.`,
  notText: (name: string) =>
    `${name} is not a text file. Save it as CSV, or copy its column and paste it here.`,
  noLinks: 'There is no result link in this text. One has “#result=” in it.',
  needsHomework: (count: number, title: string) =>
    `Found ${many(count, 'result')}${title && ` of “${title}”`}. To mark ${count === 1 ? 'it' : 'them'}, also paste the homework’s link, as you sent it to the students.`,
  nothingYet: 'The table appears here as soon as a result link is pasted.',
  otherTables: 'Other class tables',
  tables: 'Class tables on this device',
  deleteTable: (title: string) => `Delete the class table of ${title}`,
  linkCount: (count: number) => many(count, 'link'),
  backToLesson: 'Back to the lesson',
  line: (number: number) => `Line ${number}`,
  flaws: {
    damaged: 'This result link is damaged or cut off.',
    laterVersion: 'This result link needs a later version of Grundy Lab.',
    damagedHomework: 'This homework link is damaged or cut off.',
    tooMany: 'Only 1,000 links are read at once. Those from here on were left out.',
  },
  otherHomework: (name: string, title: string) =>
    `${name} handed in another homework${title && `, “${title}”`}.`,
  otherEdition: (name: string) => `${name} answered another version of this homework, with other questions.`,
  pasteItsLink: 'Paste the link that they were sent.',
  otherVersionHas: (count: number) =>
    `Changing a question starts a new table. Another version of this homework has ${many(count, 'result link')}, kept in a table of its own.`,
  openItsTable: 'Open that table',
  notAResult: 'This is a homework’s own link, and holds no answers.',
  itsTable: 'Mark it in its own table',
  repeated: (name: string, first: number) => `${name} is the same as on line ${first}, and counts once.`,
  namesake: (name: string, first: number) =>
    `${name} is also on line ${first}, with other answers. Both are in the table: delete a line to drop one.`,
  moreProblems: (count: number) => `${count} more`,
  toCheck: (count: number) => `${many(count, 'line')} to check`,
  reading: 'Reading the links…',
  marking: (done: number, all: number) => `Marking: ${done} of ${all}`,
  summary: (count: number, mean: string, outOf: number) =>
    `${many(count, 'result')} · average ${mean} of ${outOf}`,
  order: 'Order',
  orders: { line: 'As pasted', name: 'By name', score: 'By score' },
  downloadCsv: 'Download CSV',
  name: 'Name',
  score: 'Score',
  outOf: 'Out of',
  note: 'Note',
  shareRight: 'Right',
  verdicts: {
    right: 'Right',
    wrong: 'Wrong',
    unfinished: 'Not finished',
    blank: 'Not answered',
    unmarked: 'Could not be marked',
  },
  withHint: 'With a hint',
  startedAs: (name: string) => `started as ${name}`,
  twice: (line: number) => `name repeated, line ${line}`,
  unmarkedIn: (numbers: string) => `could not be marked: ${numbers}`,
  answer: 'Answer',
  firstMove: 'Your first move',
  whoAndHow: 'Who wins, and how?',
  none: 'None',
  wrongMove: (number: number) => `The mistake is move ${number}.`,
  aRightAnswer: 'A right answer',
  commonMistakes: 'Common wrong answers',
  ownVariants: 'Each student had a variant of their own. Choose a cell to see one.',

  worksheet: 'Worksheet',
  print: 'Print',
  withKey: 'With a key, on pages of its own',
  onlyQuestions: 'Only the questions, without captions',
  nameList: 'A variant for each name',
  nameListHelp: 'One name on each line. Each gets the questions that they would get on screen.',
  tooManyNames: (most: number) => `Only the first ${most} names are printed. Print the rest afterwards.`,
  nameTooLong: (line: number, most: number) =>
    `Line ${line} is left out: a name has at most ${most} characters.`,
  preparing: (done: number, all: number) => `Preparing: ${done} of ${all}`,
  position: (number: number) => `Position ${number}`,
  date: 'Date',
  key: 'Key',
  keyNote: 'Where several moves win, any of them is right.',
  noLesson: 'No lesson is open. Open one, and print it from its editor.',
};

export type HomeworkMessages = typeof en;

const zh: HomeworkMessages = {
  homework: '作业',
  setAsHomework: '布置为作业',
  needsQuestion: '添加一道题后，就可以把课件布置为作业。',
  hints: '提示',
  hintChoices: { off: '不给提示', counted: '记录提示次数' },
  varying: (varied, all) =>
    varied === 0
      ? '所有学生的题目相同。按难度生成的题目才会因人而异。'
      : varied === all
        ? '每道题都按学生的姓名生成，因人而异。'
        : `${all} 道题中有 ${varied} 道按学生的姓名生成，因人而异。`,
  mayGiveAway: '学生可以先往后看，再回来改答案。请确认后面的页面和说明没有泄露答案。',
  keepQuestions: '只保留题目',
  noServer: '这里没有服务器，无法防止作弊：学生可以去问求解器，也可以改动答卷链接。',
  copyForStudents: '复制发给学生的链接',
  classTable: '成绩表',
  printWorksheet: '打印练习纸',

  questionCount: (count) => `共 ${count} 题`,
  howItGoes: '答案保存在这台设备上。做完后会得到一个链接，把它发给老师即可。',
  hintsCounted: '老师能看到你用了几次提示。',
  yourName: '你的姓名',
  nameAdvice: '如果班里有人同名，请加上学号。',
  start: '开始',
  continueAs: (name) => `我是 ${name}，继续做`,
  nameFaults: {
    empty: '请先填写姓名。',
    taken: '这台设备上已有别人用了这个姓名。要打开那份作业，请选“换一个人”。',
  },
  changeName: (name) => `${name}：修改姓名`,
  correctName: '更正姓名',
  keepsAnswers: '题目和答案都不变。老师也会看到你最初填写的姓名。',
  save: '保存',
  cancel: '取消',
  someoneElse: '换一个人',
  answered: (count, all) => `已答 ${count} / ${all}`,
  questionOf: (number, all) => `第 ${number} 题，共 ${all} 题`,
  handIn: '交作业',
  question: (number) => `第 ${number} 题`,
  notAnswered: '未作答',
  stillOpen: (count) => `还有 ${count} 道题没有作答：`,
  stillPlaying: (count) => `还有 ${count} 局未下完，不下完不得分：`,
  allAnswered: '所有题目都已作答。',
  resultLink: '你的答卷链接',
  copyResult: '复制答卷链接',
  sendIt: '作业不会自动提交。请复制链接，发给老师。',
  changedSince: '复制链接之后你又做了修改，请发送这个新链接。',

  resultOf: (name) => `${name} 的答卷`,
  receiptNote: '链接完整。里面只有下列答案，不含分数。',
  shortMoves: (part, size) =>
    `走法按走完后的结果来记：“${part}:${size}”表示第 ${part} 堆（或第 ${part} 部分）变成 ${size}。`,
  hintCount: (count) => `提示 ${count} 次`,
  addToTable: '加入成绩表',

  askAgain: '请让学生重新复制一次。',

  resultLinks: '答卷链接',
  pasteHelp: '把学生的答卷链接粘贴到这里。夹杂其他文字也没关系，聊天记录或表格里的一列都可以。',
  tooLong: (most) => `内容超过 ${most.toLocaleString('zh')} 个字符，没有加入。请只粘贴含链接的部分。`,
  notText: (name) => `${name} 不是文本文件。请另存为 CSV，或者复制链接所在的一列，粘贴到这里。`,
  noLinks: '这段文字里没有答卷链接。答卷链接中含有“#result=”。',
  needsHomework: (count, title) =>
    `找到${title && `“${title}”的`} ${count} 份答卷。请把发给学生的作业链接也粘贴进来，才能批改。`,
  nothingYet: '粘贴答卷链接后，这里就会出现成绩表。',
  otherTables: '其他成绩表',
  tables: '这台设备上的成绩表',
  deleteTable: (title) => `删除“${title}”的成绩表`,
  linkCount: (count) => `${count} 个链接`,
  backToLesson: '返回课件',
  line: (number) => `第 ${number} 行`,
  flaws: {
    damaged: '这个答卷链接已损坏或不完整。',
    laterVersion: '这个答卷链接需要更新版本的 Grundy Lab。',
    damagedHomework: '这个作业链接已损坏或不完整。',
    tooMany: '一次最多读取 1,000 个链接，从这里起的链接没有读取。',
  },
  otherHomework: (name, title) => `${name} 交的是另一份作业${title && `“${title}”`}。`,
  otherEdition: (name) => `${name} 做的是这份作业的另一个版本，题目不同。`,
  pasteItsLink: '请粘贴当时发出的作业链接。',
  otherVersionHas: (count) =>
    `题目改动后会另起一张成绩表。这份作业的另一个版本有 ${count} 份答卷，仍保存在它自己的成绩表里。`,
  openItsTable: '打开那张成绩表',
  notAResult: '这是作业本身的链接，里面没有答案。',
  itsTable: '到它的成绩表里批改',
  repeated: (name, first) => `${name} 的答卷与第 ${first} 行相同，只计一次。`,
  namesake: (name, first) => `${name} 在第 ${first} 行也交过，答案不同。两份都已列出，不要的那一行删掉即可。`,
  moreProblems: (count) => `还有 ${count} 条`,
  toCheck: (count) => `${count} 处需要留意`,
  reading: '正在读取链接…',
  marking: (done, all) => `正在批改：${done} / ${all}`,
  summary: (count, mean, outOf) => `${count} 份答卷 · 平均 ${mean} 分，满分 ${outOf}`,
  order: '排序',
  orders: { line: '按粘贴顺序', name: '按姓名', score: '按得分' },
  downloadCsv: '下载 CSV',
  name: '姓名',
  score: '得分',
  outOf: '满分',
  note: '备注',
  shareRight: '正确率',
  verdicts: { right: '正确', wrong: '错误', unfinished: '未下完', blank: '未作答', unmarked: '无法批改' },
  withHint: '用了提示',
  startedAs: (name) => `最初填写为 ${name}`,
  twice: (line) => `重名，第 ${line} 行`,
  unmarkedIn: (numbers) => `无法批改的题：${numbers}`,
  answer: '答案',
  firstMove: '你的第一步',
  whoAndHow: '谁赢？怎么赢？',
  none: '没有',
  wrongMove: (number) => `错在第 ${number} 步。`,
  aRightAnswer: '参考答案',
  commonMistakes: '常见错误答案',
  ownVariants: '每个学生的题目各不相同，点一个格子即可查看。',

  worksheet: '练习纸',
  print: '打印',
  withKey: '附参考答案（另起一页）',
  onlyQuestions: '只印题目，不含说明',
  nameList: '按名单每人一份',
  nameListHelp: '每行一个姓名。每人拿到的题目与在屏幕上做的相同。',
  tooManyNames: (most) => `只打印前 ${most} 个姓名，其余的请分批打印。`,
  nameTooLong: (line, most) => `已略过第 ${line} 行：姓名最多 ${most} 个字符。`,
  preparing: (done, all) => `正在准备：${done} / ${all}`,
  position: (number) => `局面 ${number}`,
  date: '日期',
  key: '参考答案',
  keyNote: '必胜走法不止一种时，写出任何一种都算对。',
  noLesson: '还没有打开课件。请先打开一份，再从它的编辑器里打印。',
};

export const HOMEWORK_MESSAGES: Record<Language, HomeworkMessages> = { en, zh };
