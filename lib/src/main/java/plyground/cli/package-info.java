/** The terminal commands. Only this package prints. */
package plyground.cli;
