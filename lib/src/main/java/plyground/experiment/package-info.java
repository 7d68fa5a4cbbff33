/** Repeatable batches and sweeps, with their statistics. */
package plyground.experiment;
