/** Connect k, and perfect play of Connect Four. */
package plyground.problems.connect;
