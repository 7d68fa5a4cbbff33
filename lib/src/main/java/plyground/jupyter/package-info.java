/** The only package that knows the Jupyter kernel. */
package plyground.jupyter;
