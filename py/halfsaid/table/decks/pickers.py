"""Whether a folder can be chosen. Browsers that cannot do it still have the attribute for it."""

import re

FIRST_IOS = (18, 4)
FIRST_ANDROID_CHROME = 132


def picks_folders(user_agent: str, *, touch: bool) -> bool:
    # Tablets pose as computers: an iPad as a Mac, and an Android one as Linux.
    if re.search("iPhone|iPad", user_agent) or (touch and "Macintosh" in user_agent):
        found = re.search(r"(?:Version/|OS )(\d+)[._](\d+)", user_agent)
        return found is not None and (int(found[1]), int(found[2])) >= FIRST_IOS
    chrome = re.search(r"Chrome/(\d+)", user_agent)
    if "Android" in user_agent or (touch and chrome and "Linux" in user_agent):
        return chrome is not None and int(chrome[1]) >= FIRST_ANDROID_CHROME
    return True
