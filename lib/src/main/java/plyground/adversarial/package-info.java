/** Game search: exact derivations on trees, and agents that play matches. */
package plyground.adversarial;
