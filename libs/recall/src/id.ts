export const ORIGINAL_ID = /^[\w-]{1,64}$/;
