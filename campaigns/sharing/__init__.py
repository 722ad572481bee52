"""Copying and comparing crews, and showing one to people outside its league."""
