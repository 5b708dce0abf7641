/* All of gio that Pango needs. */
#pragma once
#define __GIO_GIO_H_INSIDE__
#include <gio/glistmodel.h>
#undef __GIO_GIO_H_INSIDE__
