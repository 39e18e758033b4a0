#include "core/model/code.h"

#include <ctype.h>
#include <string.h>

static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static int intended(char typed)
{
    int upper = toupper((unsigned char)typed);
    if (upper == 'I' || upper == 'L')
        return '1';
    return upper == 'O' ? '0' : upper;
}

bool code_parse(const char *text, uint64_t *code)
{
    uint64_t bits = 0;
    int length = 0;
    for (; *text; text++) {
        if (*text == ' ' || *text == '-')
            continue;
        const char *digit = strchr(ALPHABET, intended(*text));
        if (!digit || ++length > CODE_LENGTH)
            return false;
        bits = bits << 5 | (uint64_t)(digit - ALPHABET);
    }
    *code = bits;
    return length == CODE_LENGTH;
}

void code_format(uint64_t code, char text[static CODE_LENGTH + 1])
{
    text[CODE_LENGTH] = '\0';
    for (int i = CODE_LENGTH - 1; i >= 0; i--, code >>= 5)
        text[i] = ALPHABET[code & 31];
}

void code_write(struct writer *out, const char *key, uint64_t code)
{
    char text[CODE_LENGTH + 1];
    code_format(code, text);
    write_text(out, key, text);
}
