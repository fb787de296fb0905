import { z } from 'zod';
import { defineOperation } from '../core/operation.ts';

export const getOperator = defineOperation({
  method: 'GET',
  path: 'admin/operator',
  summary:
    "Confirms that the caller is an admin. The release registry asks it of operators' tokens",
  access: ['admin'],
  reply: { data: z.object({ name: z.string() }) },
});
