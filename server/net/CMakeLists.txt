include(Embed)
rollem_embed("${PROJECT_SOURCE_DIR}/client" "${CMAKE_CURRENT_BINARY_DIR}/assets.c")

add_library(rollem_net STATIC
    address.c admission.c api.c connection.c http.c library.c listener.c negotiation.c net.c
    origin.c outbox.c qr.c request.c response.c route.c site.c span.c template.c tls.c
    visitors.c websocket.c "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
target_link_libraries(rollem_net
    PUBLIC rollem_core PkgConfig::uv
    PRIVATE PkgConfig::websockets PkgConfig::ssl PkgConfig::crypto PkgConfig::qrencode
            PkgConfig::utf8proc)
