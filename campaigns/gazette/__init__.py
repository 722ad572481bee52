"""The Wasteland Gazette: an edition for each league night, written from the journal."""
