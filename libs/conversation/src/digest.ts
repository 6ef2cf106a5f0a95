import { hash } from 'node:crypto';

const LENGTH = 22;

/** 132 bits of SHA-256, safe in URLs, Redis keys and job ids. */
export const digest = (text: string | Buffer): string => hash('sha256', text, 'base64url').slice(0, LENGTH);
