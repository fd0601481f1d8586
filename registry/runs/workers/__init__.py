"""Calls made in other processes, each within a time limit."""
