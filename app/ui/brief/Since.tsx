import type { SincePage } from '../../report/brief/since';
import { Blocks } from './Blocks';
import { Part } from './Brief';

/** It uses no store, so that an export can draw it too. */
export function Since({ page, width }: { page: SincePage; width: number }) {
  return (
    <article className="brief">
      <div className="first-page short">
        <header>
          <p className="topic">{page.topic}</p>
          <h1>{page.title}</h1>
        </header>
        <Blocks blocks={page.opening} width={width} />
      </div>
      {page.sections.map((section) => (
        <Part key={section.topic} section={section} width={width} className="background" />
      ))}
    </article>
  );
}
