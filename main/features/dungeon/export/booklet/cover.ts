import { type Bundle, headOf, UNKNOWN } from '../../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import { shrunk } from '../../../../pictures/canvas.ts';
import { pictureIn } from '../subject.ts';
import { ACCENT, MARGIN, MUTED, type Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

const ART = { top: 250, height: 290, pixels: 1600 };
const EMBLEM_RADIUS = 105;

function facts(paper: Paper, { campaign, scenarios }: Bundle): string[] {
  const heroes = paper.t(words.heroes);
  if (campaign) return [paper.t(words.chapters, { count: campaign.chapters.length }), heroes];
  const [{ levels, minutes }] = scenarios;
  const length = minutes ? [paper.t(words.minutes, { minutes })] : [];
  return [paper.t(levels.min === levels.max ? words.level : words.levels, levels), heroes, ...length];
}

async function drawArt(paper: Paper, bundle: Bundle): Promise<void> {
  const { pdf } = paper;
  const { cover, icon = 'dungeon-gate' } = headOf(bundle);
  const picture = await pictureIn(bundle, cover);
  if (picture) {
    const png = await (await shrunk(picture, ART.pixels)).encode('png');
    pdf.image(png, MARGIN, ART.top, { fit: [paper.width, ART.height], align: 'center', valign: 'center' });
    return;
  }
  const [x, y] = [pdf.page.width / 2, ART.top + ART.height / 2];
  pdf.circle(x, y, EMBLEM_RADIUS).lineWidth(2).fillAndStroke(COLOURS.paper, COLOURS.gold);
  pdf
    .circle(x, y, EMBLEM_RADIUS + 6)
    .lineWidth(0.6)
    .stroke(COLOURS.gold);
  paper.icon(icon, x - 68, y - 68, 136, COLOURS.ink);
}

export async function writeCover(paper: Paper, bundle: Bundle): Promise<void> {
  const { pdf } = paper;
  const { title, author, summary, version, licence } = headOf(bundle);
  paper.newPage();
  const { width, height } = pdf.page;
  pdf
    .rect(26, 26, width - 52, height - 52)
    .lineWidth(1.6)
    .stroke(COLOURS.ink);
  pdf
    .rect(31, 31, width - 62, height - 62)
    .lineWidth(0.5)
    .stroke(COLOURS.gold);

  const centred = { align: 'center', ellipsis: true } as const;
  pdf.y = 110;
  paper.write(paper.text(title), { ...centred, font: 'title', size: 32, colour: ACCENT, height: 95 });
  const byline = author === UNKNOWN ? '' : paper.t(words.author, { author });
  paper.label(byline, MARGIN, pdf.y + 4, paper.width, {
    ...centred,
    size: 15,
    colour: MUTED,
  });
  await drawArt(paper, bundle);
  pdf.y = ART.top + ART.height + 26;
  paper.write(paper.text(summary), {
    ...centred,
    font: 'italic',
    size: 14,
    inset: 40,
    width: paper.width - 80,
    height: 110,
  });

  const line = (text: string, fromFoot: number, size: number, colour: string): void =>
    paper.label(text, MARGIN, height - fromFoot, paper.width, { ...centred, size, colour });
  line(facts(paper, bundle).join('  •  '), 135, 13, COLOURS.ink);
  line(paper.t(licence === UNKNOWN ? words.version : words.imprint, { version, licence }), 92, 10, MUTED);
  line(paper.t(words.spoilers), 78, 10, MUTED);
}
