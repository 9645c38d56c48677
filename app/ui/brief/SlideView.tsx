import {
  CELL_PADDING,
  type Slide,
  SLIDE_HEIGHT,
  SLIDE_LEADING,
  type SlideBox,
  type SlideParagraph,
  type SlidePart,
} from '../../report/brief/slide-parts';

/** `scale` is pixels per point. */
interface Scaled {
  scale: number;
}

const placed = ({ x, y, width, height }: SlideBox, scale: number) => ({
  left: x * scale,
  top: y * scale,
  width: width * scale,
  height: height * scale,
});

function Words({
  paragraphs,
  scale,
  as: Tag = 'p',
}: Scaled & { paragraphs: SlideParagraph[]; as?: 'p' | 'h1' }) {
  return paragraphs.map(({ text, size, colour, bold, before }, at) => (
    <Tag
      key={at}
      style={{
        margin: `${before * scale}px 0 0`,
        fontSize: size * scale,
        fontWeight: bold ? 600 : 400,
        lineHeight: SLIDE_LEADING,
        color: `var(--${colour})`,
      }}
    >
      {text}
    </Tag>
  ));
}

function Part({ part, scale }: Scaled & { part: SlidePart }) {
  const place = placed(part.box, scale);
  if (part.type === 'text')
    return (
      <div className="words" style={place}>
        <Words paragraphs={part.paragraphs} scale={scale} />
      </div>
    );
  if (part.type !== 'table')
    return <div className={`shape-${part.type}`} style={{ ...place, background: `var(--${part.colour})` }} />;
  return (
    <table style={place}>
      <tbody>
        {part.rows.map(({ height, picked, cells }, row) => (
          <tr key={row} className={picked ? 'picked' : undefined} style={{ height: height * scale }}>
            {cells.map(({ paragraphs, align, top }, column) => {
              const Cell = row === 0 && paragraphs.length > 0 ? 'th' : 'td';
              const style = {
                width: (part.widths[column] ?? 0) * scale,
                padding: `${(top ?? 0) * scale}px ${CELL_PADDING * scale}px 0`,
                textAlign: align ?? ('left' as const),
                verticalAlign: top === undefined ? 'middle' : 'top',
              };
              return (
                <Cell key={column} style={style}>
                  <Words paragraphs={paragraphs} scale={scale} />
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A slide, for Present and for the talk's PDF. */
export function SlideView({
  slide: { title, parts },
  width,
  scale,
}: Scaled & { slide: Slide; width: number }) {
  return (
    <section className="slide" style={{ width: width * scale, height: SLIDE_HEIGHT * scale }}>
      <div className="words" style={placed(title.box, scale)}>
        <Words paragraphs={title.paragraphs} scale={scale} as="h1" />
      </div>
      {parts.map((part, at) => (
        <Part key={at} part={part} scale={scale} />
      ))}
    </section>
  );
}
