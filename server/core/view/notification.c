#include "core/view/notification.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/model/code.h"

enum { TITLE_SIZE = 400, BODY_SIZE = 200 };

struct words {
    const char *language;
    const char *endings[NEWS_MATCH_WON + 1];
    const char *move, *answer;
};

/* All but English were written by a language model. */
static const struct words WORDS[] = {
    {"en",
     {"", "The round is over.", "The match is over.", "You won the round!", "You won the match!"},
     "It is your turn.",
     "The game is waiting for your answer."},
    {"es",
     {"", "La ronda ha terminado.", "El partido ha terminado.", "¡Has ganado la ronda!",
      "¡Has ganado el partido!"},
     "Te toca.",
     "La partida espera tu respuesta."},
    {"fr",
     {"", "La manche est terminée.", "Le match est terminé.", "Tu as gagné la manche\u00a0!",
      "Tu as gagné le match\u00a0!"},
     "C’est à toi de jouer.",
     "La partie attend ta réponse."},
    {"de",
     {"", "Die Runde ist zu Ende.", "Das Match ist zu Ende.", "Du hast die Runde gewonnen!",
      "Du hast das Match gewonnen!"},
     "Du bist dran.",
     "Das Spiel wartet auf deine Antwort."},
};

static const struct words *words_for(const char *tag)
{
    for (size_t i = 0; tag && i < COUNT_OF(WORDS); i++)
        if (strcspn(tag, "-_") == 2 && strncasecmp(tag, WORDS[i].language, 2) == 0)
            return &WORDS[i];
    return WORDS;
}

const char *notification_language(const char *tag)
{
    return words_for(tag)->language;
}

/* The game, and as many of the other players as fit, which tells a person's rooms apart. */
static void write_title(const struct model *model, int device, struct writer *out)
{
    char title[TITLE_SIZE];
    size_t length = (size_t)snprintf(title, sizeof title, "%s", round_game(&model->round)->title);
    const char *separator = " · ";
    FOR_EACH_SEAT (seat, &model->people) {
        const char *name = seat->name->text;
        if (seat_held_by(seat, device) || length + strlen(separator) + strlen(name) >= sizeof title)
            continue;
        length += (size_t)snprintf(title + length, sizeof title - length, "%s%s", separator, name);
        separator = ", ";
    }
    write_text(out, "title", title);
}

static bool is_to_move(const struct model *model, int device)
{
    FOR_EACH_SEAT (seat, &model->people)
        if (seat_held_by(seat, device) &&
            round_standing(&model->round, seat->number) == STANDING_TO_MOVE)
            return true;
    return false;
}

void notification_write(const struct model *model, const struct subscription *subscription,
                        uint64_t code, struct writer *out)
{
    const struct notification *news = &subscription->notification;
    const struct words *words = words_for(subscription->language);
    const char *ending = words->endings[news->ending];
    const char *call = is_to_move(model, subscription->device) ? words->move : words->answer;
    char body[BODY_SIZE], url[sizeof "r/" + CODE_LENGTH] = "r/";
    snprintf(body, sizeof body, "%s%s%s", ending, *ending && news->turn ? " " : "",
             news->turn ? call : "");
    code_format(code, url + strlen("r/"));

    write_object(out, NULL);
    write_title(model, subscription->device, out);
    write_text(out, "body", body);
    write_text(out, "lang", words->language);
    write_text(out, "url", url);
    write_object_end(out);
}
