/** Exact fractions, trials and errors: what every other package builds on. */
package plyground.core;
