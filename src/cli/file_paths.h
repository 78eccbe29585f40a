/* Where the program's own files are, and the user's. The caller frees each path. */
#pragma once

/* `name` is how the program was called, for systems that cannot say where it is. */
void folders_set_program(const char *name);

/* The shipped lessons and puzzles, and the schema. */
char *shipped_folder(void);
char *schema_path(void);

/* The user's lessons and puzzles, and progress; settings; and what may be deleted. */
char *own_folder(void);
char *store_path(void);
char *settings_path(void);
char *cache_folder(void);
