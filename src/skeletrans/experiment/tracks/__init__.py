"""Kinds of task whose problems are one function or one program, answered by a model or an outside agent."""
