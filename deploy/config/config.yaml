# The gateway and the workers read this folder, as `jev` elsewhere reads ~/.config/jev.
# Put the team's rules.yaml and models.yaml beside this file, and keep secrets in .env.
