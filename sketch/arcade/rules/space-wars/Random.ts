export { Random } from '../Random';
