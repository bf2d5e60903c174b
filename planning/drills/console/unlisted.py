"""Recordings that other answers are worked out from. Only some drills have them, so to offer one would be a hint."""

# Prints the name, type and milliseconds left of each key that is not a string with no expiry.
KEY_SURVEY = (
    "redis-cli eval \"local rows = {} for _, key in ipairs(redis.call('keys', '*')) do"
    " local kind, left = redis.call('type', key).ok, redis.call('pttl', key)"
    " if kind ~= 'string' or left ~= -1 then table.insert(rows, key .. ' ' .. kind .. ' ' .. left) end"
    ' end return rows" 0'
)
DELETED_FILES = "lsof +L1"
SMALL_SIZES = "du -ah /srv /var/log"

UNLISTED = (KEY_SURVEY, DELETED_FILES, SMALL_SIZES)
