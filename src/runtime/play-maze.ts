export { playMaze } from './play.js';
