/* What lu-pch.h is to the other folders. */
#ifndef __clang_analyzer__
#include <adwaita.h>
#include <glib/gi18n.h>
#endif
