"""Why a file was left out, in words. Most follow the file's name."""

from halfsaid.screens.words import later

FILES = {
    "not-a-picture": later("It is not a picture that the game can use."),
    "picture-damaged": later("The picture is damaged, or cannot be opened here."),
    "picture-heic": later("HEIC pictures cannot be opened here. Save it as a JPEG first."),
    "picture-twice": later("This picture is in the deck already."),
    "file-too-large": later("It is too large. The limit is {most} MB."),
    "too-many-pixels": later("It is too large. The limit is {most} megapixels."),
    "zip-too-large": later("It is too large when unpacked. The limit is {most} MB."),
    "too-many-cards": later("That would be too many cards for one deck. The limit is {most}."),
    "zip-damaged": later("The zip file is damaged."),
    "zip-password": later("The zip file has a password. Unpack it, and choose the files instead."),
    "zip-compression": later(
        "The zip file uses a kind of compression that the game cannot read. "
        "Unpack it, and choose the files instead."
    ),
    "zip-names": later(
        "The zip file spells its names in a Windows code page, so this one cannot be found. "
        "Choose the files themselves, or name them with the letters A to Z."
    ),
    "json-mistake": later(
        "Its text has a mistake at or just before line {line}. "
        "Look for a comma, quotation mark or bracket that is extra or missing."
    ),
    "path-climbs": later("It is not safe, because it points outside its own folder: {path}"),
    "file-missing": later("The file is missing."),
    "not-listed": later("It is not on the list in deck.json."),
    "not-a-backup": later("It is not a Halfsaid backup."),
    "no-painter": later("Part of the game did not load. Check the connection."),
    "storage-full": later("This device’s storage is full. Delete something, then try again."),
    "storage-blocked": later("This browser would not save or open that. Try again."),
}
