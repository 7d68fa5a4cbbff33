/** The vocabulary of games: positions, players, and trees with their notation. */
package plyground.game;
