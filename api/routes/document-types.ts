import { z } from 'zod';
import * as types from '../../core/review/document-types.ts';
import { invalid, notFound } from '../../core/problem.ts';
import { route } from '../http/route.ts';
import { OK, Ok } from '../http/schemas.ts';

export const documentTypeRoutes = [
  route({
    method: 'GET',
    path: '/document-types',
    operation: 'listDocumentTypes',
    summary: "List the built-in document types and the tenant's own",
    scope: 'inbox',
    answer: z.object({
      built_in: z.array(types.DocumentType),
      custom: z.array(types.DocumentType),
      inactive: z
        .array(z.string())
        .describe('Names of types beyond the total size limit, which are not detected'),
    }),
    async handle({ hub, caller }) {
      const { builtIn, custom, inactive } = await types.listDocumentTypes(hub, caller);
      return { built_in: builtIn, custom, inactive };
    },
  }),

  route({
    method: 'GET',
    path: '/document-types/:name',
    operation: 'getDocumentType',
    summary: 'Show one document type',
    scope: 'inbox',
    answer: types.DocumentType,
    async handle({ hub, caller, params }) {
      const type = await types.findDocumentType(hub, caller, params.name);
      if (!type) throw notFound('documentType');
      return type;
    },
  }),

  route({
    method: 'PUT',
    path: '/document-types/:name',
    operation: 'setDocumentType',
    summary: "Add or replace one of the tenant's own document types",
    scope: 'full',
    body: types.DocumentType,
    statuses: { 409: 'The tenant has as many types, or bytes of types, as it may' },
    answer: Ok,
    async handle({ hub, caller, params, body }) {
      if (body.name !== params.name) {
        throw invalid('name', {
          en: 'must be the one in the path',
          ja: 'パスの名前と同じにしてください',
        });
      }
      await types.setDocumentType(hub, caller, body);
      return OK;
    },
  }),

  route({
    method: 'DELETE',
    path: '/document-types/:name',
    operation: 'deleteDocumentType',
    summary: "Delete one of the tenant's own document types",
    scope: 'full',
    answer: Ok,
    async handle({ hub, caller, params }) {
      await types.deleteDocumentType(hub, caller, params.name);
      return OK;
    },
  }),
];
