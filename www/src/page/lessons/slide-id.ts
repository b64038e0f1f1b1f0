import { writeFragment } from '../../elements/link.ts';
import { digest } from '../digest.ts';
import type { Lesson, Slide, Subject } from './lesson.ts';

function idsOf(slides: Slide[], subject: Subject): string[] {
  const seen = new Map<string, number>();
  return slides.map((slide) => {
    const shown = slide[subject] ? writeFragment(slide[subject]) : '';
    const earlier = seen.get(shown) ?? 0;
    seen.set(shown, earlier + 1);
    return `${digest(shown)}-${earlier}`;
  });
}

const known = new WeakMap<Slide[], Partial<Record<Subject, string[]>>>();

/** A slide is known by what it shows, so that it can be moved and its caption changed. Stored keys depend on it. */
export function slideId({ slides }: Lesson, index: number, subject: Subject): string {
  const ids = known.get(slides) ?? {};
  known.set(slides, ids);
  return (ids[subject] ??= idsOf(slides, subject))[index]!;
}
