/** Local search: hill climbing, annealing, beam search and the genetic algorithm. */
package plyground.local;
