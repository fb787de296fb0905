import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

const estimator = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs });

/** Estimating takes much longer with length, and this much is enough to tell. */
const JUDGED_LENGTH = 40;

/** From 0, guessed at once, to 4. */
export const scorePassword = (password: string) =>
  estimator.check(password.slice(0, JUDGED_LENGTH)).score;
