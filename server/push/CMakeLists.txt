add_library(rollem_push STATIC
    base64url.c encryption.c endpoint.c keys.c post.c sender.c subscription.c vapid.c)
target_link_libraries(rollem_push
    PUBLIC rollem_base PkgConfig::crypto PkgConfig::uv PRIVATE PkgConfig::curl Threads::Threads)
