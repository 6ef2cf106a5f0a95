export { armsOf } from './arms.ts';
