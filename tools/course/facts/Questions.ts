import type { Settlement } from '../store/records';

/** A question that keeps a grade from being exported until a person has answered it. */
export interface Hold {
  /** It names the facts in doubt, so an answer lapses when they change. */
  about: string;
  reason: string;
  /** One answer serves every student who has this hold. */
  isForClass: boolean;
  choices: { answer: string; label: string }[];
  /** The label of a deadline that may be typed in place of a choice. */
  input?: string;
  /** A tutor's decision on this line of the grade answers it too. */
  line?: string;
}

export interface Settled extends Hold {
  answer: string;
  by: string;
}

/** Those that no other has taken the place of. */
export function unreplaced(settlements: Settlement[]): Settlement[] {
  const replaced = new Set(settlements.flatMap(({ replaces }) => replaces));
  return settlements.filter(({ id }) => !replaced.has(id));
}

/** The questions that one student's grade rests on. */
export class Questions {
  readonly holds: Hold[] = [];
  readonly settled: Settled[] = [];

  constructor(private readonly settlements: Map<string, Settlement[]>) {}

  /** Nothing while nobody has answered, or while the tutors of merged copies disagree. */
  answerTo(about: string): string | undefined {
    const answers = new Set(this.standing(about).map(({ answer }) => answer!));
    return answers.size === 1 ? [...answers][0] : undefined;
  }

  /** Gives the answer. If there is none, the grade is held. */
  ask(
    question: Omit<Hold, 'choices' | 'isForClass'> & { isForClass?: boolean },
    labels: Record<string, string>,
  ): string | undefined {
    const { about, reason } = question;
    const answer = this.answerTo(about);
    if ([...this.holds, ...this.settled].some((each) => each.about === about)) return answer;
    const choices = Object.entries(labels).map(([answer, label]) => ({ answer, label }));
    const hold = { isForClass: false, ...question, choices };
    const by = this.standing(about)
      .map(({ by }) => by)
      .join(' and ');
    if (answer !== undefined) this.settled.push({ ...hold, answer, by });
    else this.holds.push({ ...hold, reason: by ? `${reason} ${by} disagree on this.` : reason });
    return answer;
  }

  /** Whether a question of this kind holds the grade. Those that follow from it can wait. */
  isOpen(kind: string): boolean {
    return this.holds.some(({ about }) => about.startsWith(`${kind}:`));
  }

  /** The same answers, for questions that hold up nothing. */
  aside(): Questions {
    return new Questions(this.settlements);
  }

  private standing(about: string): Settlement[] {
    return unreplaced(this.settlements.get(about) ?? []).filter(({ answer }) => answer !== null);
  }
}
