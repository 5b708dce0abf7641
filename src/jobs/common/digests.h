/* A digest of each page that a folder's builds have printed, to tell which ones a run changes. */
#pragma once

#include "jobs/common/product.h"

/* Digests by the name that the job gives the page. Freed with g_tree_unref(). */
typedef GTree Digests;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digests, g_tree_unref)

Digests *digests_new(void);
/* Empty if the folder remembers none. */
Digests *digests_recall(const Folder *folder);

bool digests_know(Digests *digests, const char *name);
/* Whether the page of this name is known to have looked just like this one. */
bool digests_match(Digests *digests, const char *name, const Page *page);

void digests_set(Digests *digests, const char *name, const Page *page);
void digests_forget(Digests *digests, const char *name);

void product_remember_digests(Product *product, Digests *digests);
