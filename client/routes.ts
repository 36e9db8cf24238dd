// The client's types, taken from the routes themselves. No server code is loaded for them.
import type { z } from 'zod';
import type { AnswersOf, NameOf, ParamsOf, Takes } from '../api/http/route.ts';
import type { routes } from '../api/routes/index.ts';
import type { JobFields } from '../core/printing/order.ts';
import type { FileSource } from './form.ts';

type AnyRoute = (typeof routes)[number];
type Answers = AnswersOf<AnyRoute>;
type RoutesByName = { [Route in AnyRoute as NameOf<Route>]: Route };

/** Such as `GET /jobs/:id`. */
export type RouteName = keyof Answers;

export type AnswerOf<Name extends RouteName> = Answers[Name];

type NamesWhere<Answer> = {
  [Name in RouteName]: Answers[Name] extends Answer ? Name : never;
}[RouteName];

export type FileRoute = NamesWhere<void>;

export type JsonRoute = Exclude<RouteName, FileRoute | 'POST /jobs' | 'POST /inboxes/:name/items'>;

export type ListRoute = {
  [Name in RouteName]: 'next_cursor' extends keyof Answers[Name] ? Name : never;
}[RouteName];

export type RowOf<Name extends ListRoute> = Extract<
  Answers[Name][keyof Answers[Name]],
  unknown[]
>[number];

/** Zod's types let a number that the server coerces be anything. */
type Sendable<Fields> = {
  [Key in keyof Fields]: unknown extends Fields[Key] ? number : Fields[Key];
};

/** A query travels as text, so where the server takes any text, a number or a boolean will do. */
type AsQuery<Fields> = {
  [Key in keyof Fields]: string extends Fields[Key] ? Fields[Key] | number | boolean : Fields[Key];
};

/** A part that the route lacks cannot be given, and one with only optional fields need not be. */
type Part<Key extends string, Fields> = [Fields] extends [never]
  ? Partial<Record<Key, never>>
  : Partial<Fields> extends Fields
    ? Partial<Record<Key, Sendable<Fields>>>
    : Record<Key, Sendable<Fields>>;

export type InputOf<Name extends RouteName> =
  RoutesByName[Name] extends Takes<infer Query, infer Body>
    ? Part<'params', unknown extends ParamsOf<Name> ? never : ParamsOf<Name>> &
        Part<'query', AsQuery<Query>> &
        Part<'body', Body> & { signal?: AbortSignal }
    : never;

export type Arguments<Name extends RouteName> =
  Partial<InputOf<Name>> extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>];

export type Job = AnswerOf<'GET /jobs/:id'>;
export type Item = AnswerOf<'GET /items/:id'>;
export type OcrResult = AnswerOf<'GET /items/:id/ocr'>;
export type Fields = AnswerOf<'GET /items/:id/fields'>;
export type Revision = RowOf<'GET /items/:id/fields/revisions'>;

/** The form of `POST /jobs`. */
export type PrintOrder = { file: FileSource } & Pick<JobForm, 'destination' | 'user'> &
  Partial<JobForm>;

type JobForm = z.output<typeof JobFields>;
