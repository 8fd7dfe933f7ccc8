kilim_add_program(kilim-cli kilim)
