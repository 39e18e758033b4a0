add_library(rollem_core STATIC
    # What a room is, and how it is shown and stored.
    asks.c code.c name.c presence.c record_read.c record_write.c settings.c table.c view.c
    # What happens to it in a turn.
    computer.c job.c play.c room.c settle.c tell.c turn.c
    # One handler for each request.
    requests/agree.c requests/coach.c requests/connect.c requests/dispatch.c requests/handover.c
    requests/moves.c requests/removal.c requests/request.c requests/seats.c
    # All rooms together.
    hub.c gather.c inbox.c shelf.c upkeep.c)
target_link_libraries(rollem_core PUBLIC rollem_games rollem_base PRIVATE PkgConfig::utf8proc)
