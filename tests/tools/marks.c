/* Prints Fill's marks for each puzzle of a file, as a JSON list of bit masks on a line. The browser
 * tests hold the play page's Fill to these. */
#include "engine/solve/leeway.h"
#include "host/native.h"
#include "io/formats/collection.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    g_autoptr(Host) host = host_from_environment(argv[0]);
    g_autoptr(Context) context = context_new(host, NULL);
    g_autoptr(Collection) puzzles = collection_new();
    if (argc != 2 || !puzzles_read(argv[1], puzzles, context)) {
        g_printerr("usage: marks FILE, which `kropki check` can read\n");
        return 2;
    }
    for (int i = 0; i < collection_count(puzzles); i++) {
        Position position;
        position_start(
            &position, &collection_at(puzzles, i)->graded.puzzle,
            geometry_of_puzzle(&collection_at(puzzles, i)->graded.puzzle, &(Geometry){0}));
        position_fill(&position);
        for (int cell = 0; cell < position.geometry->cell_count; cell++)
            printf("%c%d", cell ? ',' : '[', position.candidates[cell]);
        printf("]\n");
    }
    return 0;
}
